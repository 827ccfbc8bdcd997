package view

import (
	"cmp"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
)

// Look is how the agents of a tree are dressed.
type Look struct {
	Sprite string
	Tint   paint.Color
}

// LookOf gives each of the game's keepers a costume, and any other tree a colour of its own.
func LookOf(tree string) Look {
	switch tree {
	case "Keeper", "Classic":
		return Look{"keeper", paint.White}
	case "Timid", "Locksmith", "Warden", "Bellringer", "Hothead", "Porter":
		return Look{strings.ToLower(tree), paint.White}
	}
	tints := [...]paint.Color{paint.Amber, paint.Pink, paint.Mint, paint.Yellow, paint.Orange, paint.Violet}
	return Look{"stranger", tints[crc32.ChecksumIEEE([]byte(tree))%uint32(len(tints))]}
}

// A figure is an agent that is in view.
type figure struct {
	at             paint.Vec
	motion         ecs.Motion
	look           Look
	entity         ecs.Entity
	marked, dimmed bool
}

// gatherFigures lists the agents in view, back to front, unless there are too many.
func (r *Renderer) gatherFigures(s shot) bool {
	r.figures = r.figures[:0]
	visible := s.Visible()
	for rows := range s.world.AgentsIn(visible) {
		for i, at := range rows.Positions {
			if !visible.Contains(at) {
				continue
			}
			if len(r.figures) == mostFigures {
				return false
			}
			if s.still != nil {
				at = s.still.AgentAt
			}
			e := rows.Agents[i].Entity
			f := figure{at: s.Screen(at), motion: rows.Motions[i], look: LookOf(""), entity: e}
			if rows.Trees != nil {
				f.look = LookOf(s.world.Trees.Name(rows.Trees[i]))
			}
			f.marked = s.markedTree != "" && s.isMarked(e)
			f.dimmed = s.markedTree != "" && !f.marked && e != r.Inspected
			r.figures = append(r.figures, f)
		}
	}
	slices.SortFunc(r.figures, func(a, b figure) int {
		return cmp.Or(cmp.Compare(a.at.Y, b.at.Y), cmp.Compare(a.entity.ID(), b.entity.ID()))
	})
	return true
}

func (f *figure) opacity() float64 {
	if f.dimmed {
		return 0.3
	}
	return 1
}

// How far above their feet the middles of a plain figure and of a person are, in tiles.
const pawnHeight, personHeight = 0.3, 0.55

func (r *Renderer) drawFigures(s shot) {
	figures := r.figures
	detailed := s.Zoom >= detailZoom && len(figures) <= mostDetailed || len(figures) <= alwaysDetailed
	r.bodyHeight = pawnHeight
	if detailed {
		r.bodyHeight = personHeight
	}
	for i := range figures {
		f := &figures[i]
		if f.marked {
			s.Sprite("ring", paint.Box(f.at, 1.1*s.Zoom, 0.75*s.Zoom), paint.White)
		}
		if detailed {
			s.drawPerson(f)
		} else {
			box := s.box(f.at.Plus(0, -pawnHeight*s.Zoom), 0.95)
			s.Sprite("pawn", box, ActivityColor(f.motion.Doing).Fade(f.opacity()))
		}
	}
	if detailed && s.still == nil {
		r.bubbles.update(s, figures)
		r.bubbles.draw(s)
	}
}

func (s shot) drawPerson(f *figure) {
	const height = 1.3 // Tiles.
	meant, doing := paint.V(float64(f.motion.Facing().X), float64(f.motion.Facing().Y)), f.motion.Doing
	heading, opaque := meant.Times(1/max(meant.Length(), 1)), paint.White.Fade(f.opacity())
	beat := s.since(0) + float64(f.entity.ID()*7%60)

	// The walk cycle: feet swing along the heading, faster at a run, and the body rocks on them.
	var stride, lean float64
	switch {
	case f.motion.Walking():
		// One who is held up, or only makes way, keeps the rhythm and takes shorter steps.
		velocity := paint.V(float64(f.motion.Velocity().X), float64(f.motion.Velocity().Y))
		stride = math.Sin(beat*(0.16+0.08*math.Round(meant.Length()/100))) * min(1, velocity.Length()/80)
		lean = 0.07*stride + velocity.X/2200
	case doing == ecs.Opening || doing == ecs.Unlocking || doing == ecs.Rattling:
		lean = 0.12*math.Sin(beat*0.6) + 0.12*heading.X
	case doing == ecs.Hiding:
		lean = 0.04 * math.Sin(beat*1.7)
	}
	s.Sprite("disc", paint.Box(f.at, 0.68*s.Zoom, 0.36*s.Zoom), paint.Night.Fade(0.45*f.opacity()))
	angle := math.Atan2(heading.Y, heading.X)
	s.Turned("heading", f.at, 1.15*s.Zoom, 1.15*s.Zoom, angle, ActivityColor(doing).Fade(0.9*f.opacity()))
	for _, side := range [...]float64{-1, 1} {
		swing := paint.V(heading.X, heading.Y*0.6).Times(side * stride * 0.17 * s.Zoom)
		foot := f.at.Plus(side*0.11*s.Zoom, 0.02*s.Zoom).Add(swing)
		s.Sprite("disc", paint.Box(foot, 0.2*s.Zoom, 0.15*s.Zoom), paint.Color(0xc9a27eff).Fade(f.opacity()))
	}

	size := height * s.Zoom
	body := f.at.Plus(0, -0.06*math.Abs(stride)*s.Zoom).Add(paint.Polar(0.46*size, lean-math.Pi/2))
	s.Turned(f.look.Sprite, body, size, size, lean, f.look.Tint.Fade(f.opacity()))
	face, gaze := "face", paint.V(heading.X*0.065, heading.Y*0.015)
	if heading.Y < -0.6 {
		face, gaze = "hair", paint.Vec{}
	} else if doing == ecs.Fleeing || doing == ecs.Hiding {
		face, gaze = "face-scared", gaze.Times(0.6)
	}
	s.Turned(face, body.Add(gaze.Times(size)), size, size, lean, opaque)
}
