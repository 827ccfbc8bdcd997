package scene

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

// A power is an ability with its controls.
type power struct {
	ability level.Ability
	name    string
	place   ebiten.Key // Beside WASD, whatever is printed there.
	button  ui.PadButtons
}

const powerCount = 3

func powers() [powerCount]power {
	return [...]power{
		{level.Slam, "slam", ebiten.KeySpace, ui.PadSouth},
		{level.Lock, "lock", ebiten.KeyE, ui.PadWest},
		{level.Boo, "boo", ebiten.KeyQ, ui.PadNorth},
	}
}

// hint names the power's control on the device in use.
func (p power) hint(f *ui.Frame) ui.Hint {
	if f.Device() == ui.Gamepad {
		return ui.Hint{Button: p.button, Does: p.name}
	}
	return ui.Hint{Key: f.NameAt(p.place), Does: p.name}
}

func movingHint(f *ui.Frame) ui.Hint {
	if f.Device() == ui.Gamepad {
		return ui.Hint{Key: "Stick", Does: "move", For: ui.Gamepad}
	}
	return ui.Hint{Key: f.DirectionKeys(), Does: "or the arrows to move"}
}

func (p *play) has(power power) bool { return p.level.Abilities&power.ability != 0 }

func (p *play) canPayFor(power power) bool { return p.ghost().Energy >= haunt.Cost(power.ability) }

// reserveKeys keeps the ghost's keys from being shortcuts too, as they would be on some keyboards.
func reserveKeys(f *ui.Frame) {
	f.ReserveDirections()
	for _, power := range powers() {
		f.Reserve(power.place)
	}
}

// steer turns keys, gamepads and thumbs into the ghost's commands.
func (p *play) steer(f *ui.Frame) {
	x, y := f.Direction()
	heading := cmp.Or(p.thumbs.heading, haunt.Heading{X: x, Y: y})
	isRunning := !p.Paused && !p.IsSeeking()
	if isRunning && p.ghost().Heading != heading {
		p.do(ecs.Steer(heading))
		p.app.hasMoved = true
	}
	for i, power := range powers() {
		if !f.PressedAt(power.place) && !f.PadPressed(power.button) && !p.thumbs.triggers[i].isNew {
			continue
		}
		p.refusal, p.refusedFor = "", 0
		if !isRunning {
			p.refusal = "time is paused"
		} else if err := p.World.Do(ecs.Use(power.ability)); err != nil {
			p.refusal = err.Error()
		}
	}
}
