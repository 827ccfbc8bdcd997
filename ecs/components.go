package ecs

import (
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/btsys"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/step"
)

// This file gathers from the folders what a game that extends the world needs, so that one import will do.

// Entity is an agent, a door, a key or the ghost. Each has a Position.
type Entity = arche.Entity

// The components.
type (
	Position = floor.Point

	// An agent has these four. Give an entity an Agent or a Tree, and it gets the rest.
	Agent  = agent.Agent
	Tree   = btsys.Tree
	Motion = agent.Motion
	Home   = agent.Home

	// A door has these two. Give an entity in an empty doorway an Open, and it gets a Door.
	Open = door.Open
	Door = door.Door

	Key   = haunt.Key
	Ghost = haunt.Ghost
)

// What leaves work with.
type (
	Errand   = agent.Errand
	Order    = agent.Order
	Pace     = agent.Pace
	Activity = agent.Activity
)

// The activities.
const (
	Idle        = agent.Idle
	Strolling   = agent.Strolling
	GoingToDoor = agent.GoingToDoor
	Opening     = agent.Opening
	Waiting     = agent.Waiting
	Rattling    = agent.Rattling
	Fleeing     = agent.Fleeing
	Hiding      = agent.Hiding
	FetchingKey = agent.FetchingKey
	Unlocking   = agent.Unlocking
	Patrolling  = agent.Patrolling
	Chasing     = agent.Chasing
	Searching   = agent.Searching
	Activities  = agent.Activities
)

const (
	// StepsPerSecond is how many steps stand for a second.
	StepsPerSecond = step.PerSecond
	// MaxAgents is the most agents that a world can hold.
	MaxAgents = agent.Max
	// DefaultTree is what agents run unless told otherwise.
	DefaultTree = agent.DefaultTree
)

// NewErrand is [agent.NewErrand]: an action that gives orders.
func NewErrand(id string, setup func(s *ai.Setup, e Errand) func(*Agent, ai.Turn) ai.Status) ai.Node {
	return agent.NewErrand(id, setup)
}

// WalkTo is an order to walk to a place in the agent's wing.
func WalkTo(to Position, pace Pace, doing Activity) Order { return agent.WalkTo(to, pace, doing) }

// WalkToDoor is an order to walk to the nearer side of a door.
func WalkToDoor(d Door, pace Pace, doing Activity) Order { return agent.WalkToDoor(d, pace, doing) }

// Work is an order to stay put for some steps, facing a door if one is given.
func Work(steps int, at Door, doing Activity) Order { return agent.Work(steps, at, doing) }

// TilesPerSecond is the pace of a speed, kept between 1 and 8.
func TilesPerSecond(speed float64) Pace { return agent.TilesPerSecond(speed) }
