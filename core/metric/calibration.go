package metric

import (
	"math"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/corpus"
)

const calibrationBins = 10

// Calibration accumulates how well confidence predicts that a link is right. A link joins
// a mention to the one before it in its chain, and is right when both are in one gold
// chain by head match.
type Calibration struct {
	bins [calibrationBins]struct {
		links, right int
		confidence   float64
	}
	goldLinks int
}

// CalibrationReport is what a [Calibration] measured.
type CalibrationReport struct {
	// ECE is the expected calibration error, from 0 to 1: the mean gap between a bin's
	// confidence and its accuracy, with each bin weighed by its links.
	ECE float64 `json:"ece"`
	// Links compares the right links with those of the key and of the response.
	Links Score `json:"links"`
	// Bins are ten equal ranges of confidence, lowest first.
	Bins []Bin `json:"bins"`
}

// Bin is the links whose confidence is at least From and below To, or is 1 in the last bin.
type Bin struct {
	From  float64 `json:"from"`
	To    float64 `json:"to"`
	Links int     `json:"links"`
	// Confidence is their mean confidence, and Accuracy the share that is right, both from 0 to 1.
	Confidence float64 `json:"confidence"`
	Accuracy   float64 `json:"accuracy"`
}

// Add counts the links of one result.
func (c *Calibration) Add(gold *corpus.Document, result *core.Result) {
	response := corpus.ChainsOf(result)
	a := alignByHead(distinct(gold.Chains, false), distinct(response, false))
	c.goldLinks += countMentions(a.key) - len(a.key)
	for i, chain := range response {
		previous := noChain
		for j, m := range chain {
			entity := a.entity(m)
			if j > 0 {
				confidence := result.Chains[i].Mentions[j].Confidence
				bin := &c.bins[min(max(int(confidence*calibrationBins), 0), calibrationBins-1)]
				bin.links++
				bin.confidence += confidence
				if entity != noChain && entity == previous {
					bin.right++
				}
			}
			previous = entity
		}
	}
}

// Report returns the calibration of the links added so far.
func (c *Calibration) Report() CalibrationReport {
	var report CalibrationReport
	links, right := 0, 0
	for i, counts := range c.bins {
		bin := Bin{From: float64(i) / calibrationBins, To: float64(i+1) / calibrationBins, Links: counts.links}
		if counts.links > 0 {
			bin.Confidence = counts.confidence / float64(counts.links)
			bin.Accuracy = float64(counts.right) / float64(counts.links)
		}
		report.Bins = append(report.Bins, bin)
		report.ECE += math.Abs(counts.confidence - float64(counts.right))
		links += counts.links
		right += counts.right
	}
	report.ECE /= float64(max(links, 1))
	report.Links = newScore(percent(right, c.goldLinks), percent(right, links))
	return report
}
