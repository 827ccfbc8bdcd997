package profile

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"
)

// WriteCSV writes a row for each node, with its calls, results and time.
func WriteCSV(w io.Writer, profiles ...*Profile) error {
	out := csv.NewWriter(w)
	// The writer keeps its first error for Error to return.
	_ = out.Write([]string{"tree", "index", "parent", "node", "name", "file", "line",
		"calls", "successes", "failures", "running", "halts", "own_ms", "total_ms", "path"})
	for _, p := range profiles {
		for _, c := range p.Costs() {
			info := c.Info()
			row := []string{asText(p.Tree), fmt.Sprint(c.Node), fmt.Sprint(info.Parent), asText(info.ID), asText(info.Name), asText(info.Pos.File)}
			for _, count := range []int64{int64(info.Pos.Line), c.Calls, c.Successes, c.Failures(), c.Running, c.Halts} {
				row = append(row, fmt.Sprint(count))
			}
			_ = out.Write(append(row, fmt.Sprintf("%.4f", c.Own.Seconds()*1e3), fmt.Sprintf("%.4f", c.Total.Seconds()*1e3), asText(c.Path())))
		}
	}
	out.Flush()
	return out.Error()
}

// asText keeps a spreadsheet from running a name as a formula.
func asText(s string) string {
	if strings.IndexAny(strings.TrimLeft(s, " "), "=+-@\t\r\n") == 0 {
		return "'" + s
	}
	return s
}
