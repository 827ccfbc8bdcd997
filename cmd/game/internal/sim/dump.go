package sim

import (
	"encoding/csv"
	"io"
	"strconv"

	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/ecs/floor"
)

// Dump writes a row of CSV for each agent, with its place in tiles. The file keeps any error until it is committed.
func (s *Sim) Dump(file io.Writer) {
	tiles := func(l floor.Length) string { return strconv.FormatFloat(l.Tiles(), 'f', 4, 64) }
	out := csv.NewWriter(file)
	_ = out.Write([]string{"id", "x", "y", "tree", "activity"})
	for rows := range s.World.AgentsIn(s.World.Building.Bounds()) {
		for i, at := range rows.Positions {
			id, tree := strconv.Itoa(int(rows.Agents[i].Entity.ID())), s.World.Trees.Name(rows.Trees[i])
			_ = out.Write([]string{id, tiles(at.X), tiles(at.Y), profile.AsText(tree), rows.Motions[i].Doing.String()})
		}
	}
	out.Flush()
}
