package profile

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"time"
)

// WriteCSV writes a row for each node, with its calls, results and time. A time
// that there is too little data for is left empty, and the row's note says so.
func WriteCSV(w io.Writer, profiles ...*Profile) error {
	out := csv.NewWriter(w)
	// The writer keeps its first error for Error to return.
	_ = out.Write([]string{"tree", "index", "parent", "node", "name", "file", "line",
		"calls", "successes", "failures", "running", "halts", "own_ms", "total_ms", "path", "margin_ms", "note",
		"skips", "asleep", "kept_awake"})
	for _, c := range Summarize(profiles...).Costs {
		info, note := c.Info(), ""
		if !c.Known {
			note = TooLittleData
		}
		row := []string{AsText(c.Profile.Tree), fmt.Sprint(c.Node), fmt.Sprint(info.Parent),
			AsText(info.ID), AsText(info.Name), AsText(info.Pos.File), fmt.Sprint(info.Pos.Line)}
		for _, count := range []int64{c.Calls, c.Successes, c.Failures(), c.Running, c.Halts} {
			row = append(row, fmt.Sprint(count))
		}
		_ = out.Write(append(row, milliseconds(c.Own, c.Known), milliseconds(c.Total, c.TotalKnown),
			AsText(c.Path()), milliseconds(c.Margin, c.Known), note,
			fmt.Sprint(c.Skips), fmt.Sprint(c.Asleep), fmt.Sprint(c.KeptAwake)))
	}
	out.Flush()
	return out.Error()
}

func milliseconds(d time.Duration, known bool) string {
	if !known {
		return ""
	}
	return fmt.Sprintf("%.4f", Milliseconds(d))
}

// AsText keeps a spreadsheet from running a name as a formula.
func AsText(s string) string {
	if strings.IndexAny(strings.TrimLeft(s, " "), "=+-@\t\r\n") == 0 {
		return "'" + s
	}
	return s
}
