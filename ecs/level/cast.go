package level

import (
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ecs/floor"
)

// cast places the ghost, keys and keepers, and checks that all can be reached.
func (p *parser) cast(mapAt diag.Pos, marks []mark) {
	byGlyph := map[rune][]mark{}
	for _, m := range marks {
		byGlyph[m.glyph] = append(byGlyph[m.glyph], m)
		if door, isDoor := p.Plan.DoorAt(m.at); isDoor && isNamedDoor(m.glyph) {
			p.Lettered[m.glyph-'A'] = append(p.Lettered[m.glyph-'A'], door)
		}
		if len(byGlyph[m.glyph]) == 2 && (m.glyph == ghostGlyph || isPost(m.glyph)) {
			p.problems.Add(m.pos, "%c is on the map twice; keep one", m.glyph)
		}
	}
	if len(p.Plan.Doors) == 0 {
		p.problems.Add(mapAt, "the map has no door; put a + in a wall")
	}
	if ghosts := byGlyph[ghostGlyph]; ghosts == nil {
		p.problems.Add(mapAt, "the map has no ghost; put an @ where the player starts")
	} else {
		p.Ghost = ghosts[0].at
		p.checkReach(marks)
	}
	for _, key := range byGlyph[keyGlyph] {
		p.Keys = append(p.Keys, key.at)
	}

	keepers := map[rune]Keeper{}
	for letter, r := range p.roles {
		if byGlyph[letter] == nil {
			p.problems.Add(r.pos, "keeper %c is not on the map; put a %c there, or remove this line", letter, letter)
		}
		keepers[letter] = p.keeperFor(r, byGlyph)
	}
	total, roomDoors := 0, map[int][]int{}
	for _, m := range marks {
		k, described := keepers[m.glyph]
		if !described {
			if isKeeper(m.glyph) && m == byGlyph[m.glyph][0] {
				p.problems.Add(m.pos, `nothing says who %c is; add "keeper %c: Keeper" above the map`, m.glyph, m.glyph)
			}
			continue
		}
		total += k.Count
		if total > MaxKeepers {
			p.problems.Add(m.pos, "the map has more than %d keepers, which is the limit", MaxKeepers)
			return
		}
		if room := p.Plan.Room(m.at); k.Doors == nil {
			if roomDoors[room] == nil {
				roomDoors[room] = p.doorsOf(room)
			}
			k.Doors = roomDoors[room]
		}
		k.At = m.at
		p.Keepers = append(p.Keepers, k)
	}
}

func (p *parser) checkReach(marks []mark) {
	const unreachable = "is unreachable from the ghost's start (@); open a way through the walls or furniture"
	for _, m := range marks {
		door, isDoor := p.Plan.DoorAt(m.at)
		switch {
		case len(p.problems) > maxProblems:
			return
		case isDoor && !p.Plan.ReachesDoor(p.Ghost, door):
			p.problems.Add(m.pos, "this door %s", unreachable)
		case !isDoor && p.Plan.ToPoint(p.Ghost, m.at, floor.Spread{}).Kind == floor.Unreachable:
			p.problems.Add(m.pos, "%c %s", m.glyph, unreachable)
		}
	}
}

// keeperFor looks up the doors and posts that a role names.
func (p *parser) keeperFor(r *role, byGlyph map[rune][]mark) Keeper {
	k := Keeper{Tree: r.tree, Count: r.count, Settings: r.settings}
	named := func(word span, valid func(rune) bool, what string) []mark {
		glyph := []rune(word.text)[0]
		if len(word.text) != 1 || !valid(glyph) || byGlyph[glyph] == nil {
			p.problems.Add(word.pos, "%q is not on the map as a %s", word.text, what)
			return nil
		}
		return byGlyph[glyph]
	}
	done := map[string]bool{}
	for _, word := range r.minds {
		if done[word.text] {
			continue
		}
		done[word.text] = true
		if strings.EqualFold(word.text, "all") {
			done["all"] = true
			for door := range p.Plan.Doors {
				k.Doors = append(k.Doors, door)
			}
			continue
		}
		for _, m := range named(word, isNamedDoor, `door; name doors by their capital letters, or write "all"`) {
			door, _ := p.Plan.DoorAt(m.at)
			k.Doors = append(k.Doors, door)
		}
	}
	if done["all"] {
		k.Doors = slices.Compact(slices.Sorted(slices.Values(k.Doors)))
	}
	for _, word := range r.patrols {
		if posts := named(word, isPost, "post; name posts by their digits"); posts != nil {
			k.Patrol = append(k.Patrol, posts[0].at)
		}
	}
	return k
}

func (p *parser) doorsOf(room int) (doors []int) {
	for door := range p.Plan.Doors {
		if p.Plan.Joins(door, room) {
			doors = append(doors, door)
		}
	}
	return doors
}
