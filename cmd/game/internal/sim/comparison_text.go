package sim

import (
	"fmt"
	"io"
	"math"

	"github.com/dustin/go-humanize"

	"github.com/porta/porta/ai/profile"
)

// Write prints the comparison for a person.
func (c *Comparison) Write(w io.Writer) error {
	out, a, b := newTable(w), c.A, c.B
	fmt.Fprintf(out, "%s\n\n", c.verdict())
	fmt.Fprintf(out, "%d seeds of %s frames\tA: %s\tB: %s\tB over A\n", c.Seeds, count(c.Frames), a.Name, b.Name)
	fmt.Fprintf(out, "AI time a step\t%s\t%s\t%.2fx (%.2f to %.2f)\n",
		shortTime(a.AIMS), shortTime(b.AIMS), c.CostRatio, c.CostLow, c.CostHigh)
	fmt.Fprintf(out, "Node calls a step\t%s\t%s\t%.3fx\n", rounded(a.Calls), rounded(b.Calls), c.CallsRatio)
	fmt.Fprintf(out, "Minded doors open\t%.1f%%\t%.1f%%\t%.2fx (%.2f to %.2f)\n",
		100*a.OpenShare, 100*b.OpenShare, c.OpenRatio, c.OpenLow, c.OpenHigh)
	for _, percentile := range []string{"p50", "p99"} {
		fmt.Fprintf(out, "Reopened, %s\t%s\t%s\t\n", percentile, a.Reopen.text(percentile), b.Reopen.text(percentile))
	}
	if len(c.Nodes) > 0 {
		fmt.Fprintln(out, "\nNodes that differ\tcalls a step\town time a step\twhere")
	}
	for _, n := range c.Nodes {
		time := profile.TooLittleData
		if n.OwnMS[0] != nil {
			time = shortTime(*n.OwnMS[0]) + " -> " + shortTime(*n.OwnMS[1])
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

func shortTime(milliseconds float64) string { return humanize.SIWithDigits(milliseconds/1000, 1, "s") }

// A difference that is not sure is worth more seeds if it looks this large.
const worthMoreSeeds = 0.05

func (c *Comparison) verdict() string {
	if c.Identical {
		return "There is no difference: both made the same calls and ended in the same state."
	}
	costUnsure := !c.CostDiffers && math.Abs(c.CostRatio-1) > worthMoreSeeds
	openUnsure := !c.OpenDiffers && math.Abs(c.OpenRatio-1) > worthMoreSeeds
	if !c.CostDiffers && !c.OpenDiffers && !costUnsure && !openUnsure {
		return fmt.Sprintf("There is no difference in cost or outcome that these runs can show between %s and %s.",
			c.A.Name, c.B.Name)
	}
	cost := "costs about the same as"
	open := "keeps about as many"
	advice := ""
	switch {
	case c.CostDiffers:
		cost = fmt.Sprintf("costs %.2f times as much as", c.CostRatio)
	case costUnsure:
		cost = fmt.Sprintf("may cost %.2f times as much as", c.CostRatio)
	}
	switch {
	case c.OpenDiffers:
		open = fmt.Sprintf("keeps %.2f times as many", c.OpenRatio)
	case openUnsure:
		open = fmt.Sprintf("may keep %.2f times as many", c.OpenRatio)
	}
	if costUnsure || openUnsure {
		advice = " More --seeds would tell."
	}
	return fmt.Sprintf("%s %s %s, and %s doors open.%s", c.B.Name, cost, c.A.Name, open, advice)
}
