package view

import (
	"strings"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
)

// ActivityColor is the colour of an activity. Each has a sign as well.
func ActivityColor(a ecs.Activity) paint.Color {
	return [ecs.Activities]paint.Color{
		ecs.Idle: paint.Dim, ecs.Strolling: paint.Blue, ecs.GoingToDoor: paint.Amber, ecs.Opening: paint.Green,
		ecs.Waiting: paint.Paper, ecs.Rattling: paint.Orange, ecs.Fleeing: paint.Pink, ecs.Hiding: paint.Violet,
		ecs.FetchingKey: paint.Yellow, ecs.Unlocking: paint.Yellow, ecs.Patrolling: paint.Mint,
		ecs.Chasing: paint.Red, ecs.Searching: paint.Orange,
	}[a]
}

// ActivityName is an activity in words.
func ActivityName(a ecs.Activity) string { return strings.ReplaceAll(a.String(), "_", " ") }

func signOf(a ecs.Activity) string { return "sign-" + a.String() }

// DrawSign draws an activity's sign on a disc of its colour.
func DrawSign(c *paint.Canvas, a ecs.Activity, centre paint.Vec, size float64) {
	c.Disc(centre, size/2, ActivityColor(a))
	c.Sprite(signOf(a), paint.Box(centre, size*0.66, size*0.66), paint.Ink)
}
