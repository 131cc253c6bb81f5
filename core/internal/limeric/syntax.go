package limeric

import (
	"github.com/kadi/kadi/core/internal/hash"
	"github.com/kadi/kadi/core/internal/mention"
)

var (
	ownRole     = define(Syntax, "own-role", "it is {} ({})", roles, relation)
	ownTies     = define(Syntax, "own-ties", "it is {} and has {}", roles, grammarTies)
	rolePair    = define(Syntax, "roles", "it is {}, and the cluster was last {} {}", roles, roles, sentences)
	latestRole  = define(Syntax, "latest-role", "the cluster was last {} {}", roles, sentences)
	embedding   = define(Syntax, "embedding", "the cluster's latest mention is {} clauses and {} phrases deep, {}", number, number, sentences)
	tiedRole    = define(Syntax, "ties", "the cluster holds {}, and the mention is {}", grammarTies, roles)
	arrangement = define(Syntax, "arrangement", "the mention {}, as {}", oneOf("is elsewhere in the sentence", "shares a governor with the cluster", "shares a clause with the cluster",
		"is in a clause under the cluster's", "is in a clause above the cluster's", "lies within the cluster's mention", "holds the cluster's mention", "comes before the cluster's mention"), roles)
	latestRelation = define(Syntax, "latest-relation", "the cluster was last attached as {} {}", relation, sentences)
	clausePair     = define(Syntax, "clauses", "its clause is attached as {} and the cluster's as {}, where that is {}", relation, relation, oneOf("no subject", "the subject", "no subject, a sentence back", "the subject, a sentence back"))
	outerTie       = define(Syntax, "outer", "the cluster is the subject above a {} clause, whose subject is the mention: {}", relation, yesOrNo)
	grammarTies    = flags("its clause's subject", "the subject of the clause above", "its possessor", "the phrase that it stands beside")
)

const grammarMask = 1<<mention.OwnSubject | 1<<mention.OuterSubject | 1<<mention.Owner | 1<<mention.Host

func syntax(x *extractor) {
	m := x.active
	if x.cluster == nil {
		var has uint64
		for a := mention.OwnSubject; a <= mention.Host; a++ {
			has |= hash.Bool(m.Anchors[a] != mention.None) << (a - mention.OwnSubject)
		}
		x.add(ownRole, uint64(m.Role), uint64(x.head(m).Rel), 0)
		x.addRare(ownTies, uint64(m.Role), has, 0)
		return
	}
	latest, back := x.latest, x.sentencesBack()
	x.add(latestRole, uint64(latest.Role), back, 0)
	x.addRare(rolePair, uint64(m.Role), uint64(latest.Role), min(back, 2))
	if m.Kind == mention.Pronoun {
		x.add(embedding, uint64(min(latest.Depth, 2)), uint64(min(latest.Nesting, 2)), min(back, 2))
	}
	if m.Kind == mention.Pronoun && back < 2 {
		x.add(latestRelation, uint64(x.head(latest).Rel), back, 0)
		x.add(clausePair, uint64(x.doc.At(m.Clause).Rel), uint64(x.doc.At(latest.Clause).Rel), back<<1|hash.Bool(latest.Role == mention.Subject))
	}
	if ties := uint64(x.ties & grammarMask >> mention.OwnSubject); ties != 0 {
		x.add(tiedRole, ties, uint64(m.Role), 0)
	}
	if x.tied(mention.OuterSubject) {
		x.add(outerTie, uint64(x.doc.At(m.Clause).Rel), hash.Bool(m.Role == mention.Subject), 0)
	}
	if back == 0 {
		x.add(arrangement, x.arrange(m, latest), uint64(m.Role), 0)
	}
}

func (x *extractor) arrange(m, other *mention.Mention) uint64 {
	switch {
	case other.Covers(m.Range):
		return 5
	case m.Covers(other.Range):
		return 6
	case m.Head < other.Head:
		return 7
	case m.Governor == other.Governor:
		return 1
	case m.Clause == other.Clause:
		return 2
	case x.doc.At(other.Clause).Subtree.Contains(m.Head):
		return 3
	case x.doc.At(m.Clause).Subtree.Contains(other.Head):
		return 4
	}
	return 0
}
