package metric

// ChainScores are the measures that compare whole chains.
type ChainScores struct {
	// Mentions measures finding the mentions, whatever their chains.
	Mentions Score `json:"mentions"`
	// MUC counts links (Vilain et al. 1995).
	MUC Score `json:"muc"`
	// B3 averages over mentions (Bagga and Baldwin 1998).
	B3 Score `json:"b3"`
	// CEAFe pairs entities one to one (Luo 2005).
	CEAFe Score `json:"ceafe"`
	// LEA weighs each entity's links by its size (Moosavi and Strube 2016).
	LEA Score `json:"lea"`
	// CoNLL is the mean F1 of MUC, B3 and CEAFe.
	CoNLL float64 `json:"conll"`
}

// sideCounts are recall when the side is the key, and precision when it is the response.
type sideCounts struct{ mentions, muc, b3, ceafe, lea ratio }

type chainCounts struct{ key, response sideCounts }

func (c *chainCounts) add(a alignment) {
	similarities := make([][]edge, len(a.key))
	for _, o := range a.overlaps() {
		keySize, responseSize := len(a.key[o.key]), len(a.response[o.response])
		c.key.addOverlap(o.size, keySize, responseSize)
		c.response.addOverlap(o.size, responseSize, keySize)
		similarities[o.key] = append(similarities[o.key], edge{o.response, 2 * float64(o.size) / float64(keySize+responseSize)})
	}
	similarity := bestAssignment(similarities, len(a.response))
	c.key.addTotals(countMentions(a.key), len(a.key), similarity)
	c.response.addTotals(countMentions(a.response), len(a.response), similarity)
}

func (c *sideCounts) addOverlap(shared, size, otherSize int) {
	n := float64(shared)
	c.mentions.part += n
	c.muc.part += n - 1
	c.b3.part += n * n / float64(size)
	if size > 1 {
		c.lea.part += n * (n - 1) / float64(size-1)
	} else if otherSize == 1 {
		// A singleton has one link, to itself, which only another singleton can share.
		c.lea.part++
	}
}

func (c *sideCounts) addTotals(mentions, chains int, similarity float64) {
	c.mentions.add(0, mentions)
	c.muc.add(0, mentions-chains)
	c.b3.add(0, mentions)
	c.lea.add(0, mentions)
	c.ceafe.add(similarity, chains)
}

func (c *chainCounts) scores() *ChainScores {
	score := func(recall, precision ratio) Score { return newScore(recall.percent(), precision.percent()) }
	s := &ChainScores{
		Mentions: score(c.key.mentions, c.response.mentions),
		MUC:      score(c.key.muc, c.response.muc),
		B3:       score(c.key.b3, c.response.b3),
		CEAFe:    score(c.key.ceafe, c.response.ceafe),
		LEA:      score(c.key.lea, c.response.lea),
	}
	s.CoNLL = (s.MUC.F1 + s.B3.F1 + s.CEAFe.F1) / 3
	return s
}
