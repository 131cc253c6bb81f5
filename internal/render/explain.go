package render

import (
	"fmt"
	"strings"

	"github.com/kadi/kadi/core"
)

// explain tells each step: the stack that the mention met, the move made with its reasons, and the runners-up.
func (t *terminal) explain(result *core.Result) {
	linked := map[core.Span]mark{}
	for i, chain := range result.Chains {
		for j, m := range chain.Mentions {
			linked[m.Span] = mark{&chain.Mentions[j], &result.Chains[i]}
		}
	}
	for i, step := range result.Steps {
		fmt.Fprintf(t, "\nStep %d: ", i+1)
		t.styled(bold, "“"+Line(step.Text)+"”")
		if m, ok := linked[step.Span]; ok {
			t.WriteString(" is in ")
			t.styled(colourOf(m.chain), fmt.Sprintf("chain %d, %s", m.chain.ID, Line(m.chain.Name)))
			if m.Confidence > 0 {
				fmt.Fprintf(t, ", with confidence %.2f", m.Confidence)
			}
		}
		t.WriteString("\n  stack  " + describeStack(step) + "\n")
		for j, move := range step.Moves {
			t.move(move, j == 0)
		}
	}
}

func describeStack(step core.Step) string {
	var names []string
	for _, cluster := range step.Stack {
		names = append(names, describeCluster(&cluster))
	}
	if hidden := step.StackSize - len(step.Stack); hidden > 0 {
		names = append(names, fmt.Sprintf("%d more", hidden))
	}
	if len(names) == 0 {
		return "empty"
	}
	return strings.Join(names, " | ")
}

func describeCluster(cluster *core.Cluster) string {
	if cluster.Size > 1 {
		return fmt.Sprintf("%s (%d mentions)", Line(cluster.Name), cluster.Size)
	}
	return Line(cluster.Name)
}

// runnerUpReasons keeps the moves that lost from crowding out the one that won.
const runnerUpReasons = 2

func (t *terminal) move(move core.Move, made bool) {
	label, reasons := "chose", move.Reasons
	if !made {
		label, reasons = "over", reasons[:min(len(reasons), runnerUpReasons)]
		t.style(faint)
		defer t.style(plain)
	}
	action := "shift: start a new entity"
	if move.Cluster != nil {
		action = "reduce: join " + describeCluster(move.Cluster)
	}
	fmt.Fprintf(t, "  %-5s  %s, score %+.2f\n", label, action, move.Score)
	if move.Rule != "" {
		fmt.Fprintf(t, "         %7s  %s\n", "rule", Line(move.Rule))
	}
	for _, reason := range reasons {
		fmt.Fprintf(t, "         %+7.2f  %s [%s]\n", reason.Weight, Line(reason.Text), reason.Family)
	}
}
