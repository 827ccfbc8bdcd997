package sim

import (
	"fmt"
	"io"
	"math"

	"github.com/porta/porta/ai/profile"
)

// Write prints the comparison for a person.
func (c *Comparison) Write(w io.Writer) error {
	out, a, b := newTable(w), c.A, c.B
	fmt.Fprintf(out, "%s\n\n", c.verdict())
	fmt.Fprintf(out, "%d seeds of %s frames\tA: %s\tB: %s\tB over A\n", c.Seeds, count(c.Frames), a.Name, b.Name)
	fmt.Fprintf(out, "AI time a step\t%.4f ms\t%.4f ms\t%.2fx (%.2f to %.2f)\n", a.AIMS, b.AIMS, c.CostRatio, c.CostLow, c.CostHigh)
	fmt.Fprintf(out, "Node calls a step\t%s\t%s\t%.3fx\n", rounded(a.Calls), rounded(b.Calls), c.CallsRatio)
	fmt.Fprintf(out, "Minded doors open\t%.1f%%\t%.1f%%\t%.3fx\n", 100*a.OpenShare, 100*b.OpenShare, c.OpenRatio)
	for _, percentile := range []string{"p50", "p99"} {
		fmt.Fprintf(out, "Reopened, %s\t%s\t%s\t\n", percentile, a.Reopen.text(percentile), b.Reopen.text(percentile))
	}
	if len(c.Nodes) > 0 {
		fmt.Fprintln(out, "\nNodes that differ\tcalls a step\town time a step\twhere")
	}
	for _, n := range c.Nodes {
		time := profile.TooLittleData
		if n.OwnMS[0] != nil {
			time = fmt.Sprintf("%.4f -> %.4f ms", *n.OwnMS[0], *n.OwnMS[1])
		}
		fmt.Fprintf(out, "  %s\t%s -> %s\t%s\t%s\n", n.Node, rounded(n.Calls[0]), rounded(n.Calls[1]), time, n.Where)
	}
	return out.Flush()
}

func rounded(calls float64) string {
	if calls < 100 {
		return fmt.Sprintf("%.3g", calls)
	}
	return count(int64(math.Round(calls)))
}

func (c *Comparison) verdict() string {
	if c.Identical {
		return "There is no difference: both made the same calls and ended in the same state."
	}
	cost, open := "costs about the same as", "about as many"
	if c.CostDiffers {
		cost = fmt.Sprintf("costs %.2f times as much as", c.CostRatio)
	}
	if c.OpenDiffers {
		open = fmt.Sprintf("%.2f times as many", c.OpenRatio)
	}
	if !c.CostDiffers && !c.OpenDiffers {
		return fmt.Sprintf("There is no difference in cost or outcome that these runs can show between %s and %s.", c.A.Name, c.B.Name)
	}
	return fmt.Sprintf("%s %s %s, and keeps %s doors open.", c.B.Name, cost, c.A.Name, open)
}
