package agent

import (
	"fmt"
	"slices"
	"strings"
)

// Activity is what an agent is seen to be doing.
type Activity uint8

// The activities.
const (
	Idle Activity = iota
	Strolling
	GoingToDoor
	Opening
	Waiting // At a shut door that is in the way.
	Rattling
	Fleeing
	Hiding
	FetchingKey
	Unlocking
	Patrolling
	Chasing
	Searching

	Activities // How many there are.
)

func activityNames() [Activities]string {
	return [...]string{"idle", "strolling", "going_to_door", "opening", "waiting", "rattling",
		"fleeing", "hiding", "fetching_key", "unlocking", "patrolling", "chasing", "searching"}
}

func (a Activity) String() string { return activityNames()[a] }

// UnmarshalText reads an activity's name, as a tree's "doing" ports give it.
func (a *Activity) UnmarshalText(text []byte) error {
	names := activityNames()
	i := slices.Index(names[:], strings.TrimSpace(string(text)))
	if i < 0 {
		return fmt.Errorf("it must be one of %s", strings.Join(names[:], ", "))
	}
	*a = Activity(i)
	return nil
}

// Census counts agents by activity.
type Census [Activities]int
