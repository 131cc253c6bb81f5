package rewrite

import "testing"

func TestEnglishPossessives(t *testing.T) {
	expect(t, Options{}, `
		Anna{1} left. «Her{1}|Anna's» car was red, and I saw «her{1}|Anna».
		Anna{1} left. I gave «her{1}|Anna» the keys to «her{1}|Anna's» own house.
		Anna{1} left. The red bag is «hers{1}|Anna's».
		Tom{1} left. We met a friend of «his{1}|Tom's».
		James{1} left. «His{1}|James's» coat stayed here.
		The bakers{1} arrived. «Their{1}|The bakers'» bread was warm.
		The children{1} arrived. «Their{1}|The children's» shoes were wet.
		The dog{1} barked. «Its{1}|The dog's» tail was wet.
		Owen and{1} Grace left. «Their{1}|Owen and Grace's» house is empty.
		Anna's{1} car broke down. «She{1}|Anna» walked.
		Anna{1} didn’t stay. «Her{1}|Anna’s» car was red.
		Tom{1} hurt himself{1}.
		I{1} am Tom{1}, and my{1} car is red.`)
}

func TestEnglishContractions(t *testing.T) {
	expect(t, Options{}, `
		Tom{1} left. «He{1}'s|Tom is» tired.
		Tom{1} left. «He{1}’s|Tom is» working late.
		Tom{1} left. «He{1}'s|Tom has» already taken the keys.
		Tom{1} left. «He{1}'s|Tom has» been ill.
		Tom{1} left. «He{1}'s|Tom has» got a cold.
		The house{1} is old. «It{1}'s|The house is» made of wood.
		Tom{1} left. «He{1}'ll|Tom will» return.
		Tom{1} left. «He{1}'d|Tom would» like a rest.
		Tom{1} left. «He{1}'d|Tom had» never seen snow.
		Tom{1} left. «He{1}'d|Tom had» better hurry.
		The boys{1} left. «They{1}'re|The boys are» late, and «they{1}'ve|the boys have» lost the map.
		Tom{1} left. **«He{1}|Tom»**«'s| is» tired.`)
}

func TestEnglishAgreement(t *testing.T) {
	expect(t, Options{}, `
		The company{1} grew. «They{1} are|The company is» hiring.
		The company{1} grew. «They{1}'re|The company is» hiring.
		The company{1} grew. «They{1} don't|The company doesn't» sell cars.
		The company{1} grew. «They{1} make|The company makes» toys and «carry|carries» them to shops.
		The company{1} grew. «They{1}|The company» will make toys and supply shops.
		The company{1} grew. «They{1}|The company» sold toys and opened shops.
		The company{1} grew. «Are they{1}|Is the company» hiring?
		The company{1} grew. «Their{1}|The company's» toys are cheap.`)
}

func TestEnglishDeterminers(t *testing.T) {
	expect(t, Options{}, `
		A dog{1} barked. I fed «it{1}|the dog».
		An old man{1} came in. «He{1}|The old man» sat down.
		Another guest{1} came in. «She{1}|The other guest» sat down.
		Some students{1} came in. «They{1}|The students» sat down.
		A few students{1} came in. «They{1}|The students» sat down.
		Two men{1} came in. «They{1}|The two men» sat down.
		She bought apples{1}. «They{1}|The apples» were sour.
		A lot{1} of people came. «They{1}|The people» were loud.
		Cats{1} sleep a lot. People love «them{1}|cats».
		A farmer's dog{1} barked. «It{1}|The farmer's dog» was hungry.
		A boy and{1} a girl came in. «They{1}|The boy and the girl» sat down.
		Every student{1} brought his{1} book.
		No driver{1} admits that he{1} is slow.
		Someone{1} left their{1} bag.
		One{1} of the boys fell. He{1} cried.
		She{1} locked the gate. Her{1} hands were cold.`)
}

func TestEnglishCapitals(t *testing.T) {
	expect(t, Options{}, `
		The nurse{1} came. We thanked «her{1}|the nurse».
		I saw the nurse{1}. «She{1}|The nurse» waved.
		I saw the nurse{1}. Tom said, "«She{1}|The nurse» is late."
		We use eBay{1} often. «It{1}|eBay» is cheap.
		French farmers{1} protested. We met «them{1}|French farmers».
		THE DOG{1} WAS HUNGRY. I FED «IT{1}|THE DOG».
		the dog{1} barked. «it{1}|the dog» was hungry.`)
}

func TestEnglishNamesAreShort(t *testing.T) {
	expect(t, Options{}, `
		Edith Vane{1} (1871-1950) wrote novels. «She{1}|Edith Vane» died in Bath.
		Anna{1}, who lives in Leeds, called. «She{1}|Anna» was well.
		The man{1} who sold us the car called. «He{1}|The man» was angry.
		The woman{1} in the red coat waved. «She{1}|The woman» smiled.
		The mayor{1} of Leeds spoke. «She{1}|The mayor of Leeds» smiled.
		Dr. Rao{1} called. «She{1}|Dr. Rao» was late.
		Mrs. Bennet{1} called. «She{1}|Mrs. Bennet» was late.
		The University{1} of Leeds is large. We visited «it{1}|the University of Leeds».
		The United States{1} is large. We visited «it{1}|the United States».
		Acme Inc.{1} makes toys. We visited «it{1}|Acme Inc».
		A doctor{1} came. Meera Rao{1} was tired, and «she{1}|Meera Rao» sat down.
		Vane{1} was born here. Edith Vane{1} wrote novels. Vane{1} said that «she{1}|Edith Vane» was poor.
		Yesterday the manager asked Edith¶Vane{1} to stay for one more week, and so¶«she{1}|Edith Vane» stayed.
		**Edith** Vane{1} wrote novels. «She{1}|Edith Vane» died in Bath.
		The well-known singer{1} came. «She{1}|The well-known singer» sang.
		Before «she{1}|Mona» left, Mona{1} ate.`)
}

func TestEnglishNestedPronouns(t *testing.T) {
	expect(t, Options{}, `
		Anna{1} called «her{1}|Anna's» brother{2}. «He{2}|Anna's brother» was out.
		Anna{1} called «her{1}|Anna's» brother{2}. «His{2}|Anna's brother's» dog{3} barked. «It{3}|Anna's brother's dog» was hungry.
		Her brother{2} was out. We missed «him{2}|her brother».
		My sister{1} called. «She{1}|My sister» was well.
		"My{1} brother{2} is ill," said Anna{1}. «He{2}|Anna's brother» was in bed.
		"My brother{2} is ill," said Anna. «He{2}|The brother» was in bed.
		Anna{1} and{2} «her{1}|Anna's» son left. «They{2}|Anna and Anna's son» were late.`)
}

func TestEnglishPronounsThatMustStay(t *testing.T) {
	expect(t, Options{}, `
		Anna{1} left early, didn't she{1}?
		Anna{1} is late, is she{1}?
		A student{1} may leave if he{1} or she{1} is ill.
		A student{1} must bring his{1}/her{1} book.
		The boys{1} came, and I saw them{1} all.
		The cake{1} was big, but we ate it{1} all.`)
}

func TestDoubtGrowsWithEachLink(t *testing.T) {
	expect(t, Options{MinConfidence: 0.5}, `
		Anna{1} left. She{1:0.4} ran. She{1:0.99} fell.
		Anna{1} left. «She{1:0.7}|Anna» ran. She{1:0.7} fell.
		Anna{1} left. She{1:0.1} ran. Anna{1:0.2} fell, and «she{1:0.5}|Anna» cried.
		Anna{1} left. The nurse{1:0.3} ran. She{1:0.99} fell.
		Before she{1} left, Mona{1:0.3} ate.
		Anna{1} left. «She{1:0}|Anna» ran.
		Anna{1} called her{1:0.2} brother{2}. «He{2}|Her brother» was out.`)
}

func TestOnce(t *testing.T) {
	expect(t, Options{Once: Sentence}, `
		David{1} lost his{1} wallet. «He{1}|David» said that he{1} was sorry. «He{1}|David» left.
		Anna{1} called her{1} brother{2}. «He{2}|Anna's brother» told her{1} a joke.
		Anna{1} called her{1} brother{2}. «She{1}|Anna» told «him{2}|her brother» a joke.
		Anna{1} left. The nurse{1} said that «she{1}|Anna» was ill.`)
	expect(t, Options{Once: Paragraph}, `
		David{1} left. He{1} was late.¶¶«He{1}|David» ran. He{1} fell.
		सीता{1} घर गई। उसने{1} खाना बनाया।¶¶«उसने{1}|सीता ने» पानी पिया। वह{1} सो गई।`)
}

func TestNominals(t *testing.T) {
	expect(t, Options{}, `Acme{1} grew. The company{1} hired us.`)
	expect(t, Options{Nominals: true}, `
		Acme{1} grew. «The company{1}|Acme» hired us, and we like «it{1}|Acme».
		Acme{1} grew. We like «the company{1}'s|Acme's» toys.
		Acme{1} grew. The company{1} that hired us is rich.
		Acme{1} grew. We like the **company{1}** a lot.
		A firm{1} called. The company{1} hired us.
		Tom{1} came. Anna hugged her brother{1}.
		Tom{1} is the boss{1}.
		इंफोसिस{1} ने नतीजे जारी किए। «कंपनी{1}|इंफोसिस» का मुनाफ़ा बढ़ा।
		इंफोसिस{1} ने नतीजे जारी किए। «इस कंपनी{1}|इंफोसिस» ने लोगों को नौकरी दी।`)
}
