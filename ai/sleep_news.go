package ai

import "github.com/cespare/xxhash/v2"

// Announce wakes the agents of a group that wait on a topic; see [Node.Steady].
func (s *Shared) Announce(group int, topic Topic) {
	if checkGroup(group) == nil { // No agent is in any other.
		s.news.add(int32(group), setOf(topic))
	}
}

// AnnounceToAll is [Shared.Announce] for every group.
func (s *Shared) AnnounceToAll(topic Topic) { s.news.add(everyGroup, setOf(topic)) }

// topicsOfName is what announces a shared key or a signal.
func topicsOfName(name string) topicSet { return setOf(Topic(xxhash.Sum64String(name))) }

const everyGroup = -1

type announcement struct {
	group  int32
	topics topicSet
}

// A newsLog is the latest announcements, numbered from the first ever. Each crowd reads on from where it stopped.
type newsLog struct {
	items []announcement
	first int // The number of items[0].
	// Those before lastStep were there when the step before this one ended, so every crowd that keeps up has read them.
	lastStep int
	unread   int // No crowd has read from here on.
}

// longestLog bounds the memory of a game that announces and does not tick.
const longestLog = 1 << 20

func (l *newsLog) end() int { return l.first + len(l.items) }

func (l *newsLog) add(group int32, topics topicSet) {
	if last := len(l.items) - 1; last >= 0 && l.items[last].group == group && l.end() > l.unread {
		l.items[last].topics |= topics
		return
	}
	if len(l.items) == longestLog {
		l.dropBefore(l.end())
	}
	l.items = append(l.items, announcement{group, topics})
}

// endStep is called once for all crowds.
func (l *newsLog) endStep() {
	l.dropBefore(max(l.first, l.lastStep))
	l.lastStep = l.end()
}

func (l *newsLog) dropBefore(number int) {
	l.items, l.first = l.items[:copy(l.items, l.items[number-l.first:])], number
}

// An inbox is what has been announced since a crowd's last step, by group.
type inbox struct {
	readUpTo  int
	any, all  topicSet // For some group, and for every group.
	byGroup   []topicSet
	addressed []int32 // The groups that have some.
}

// read replaces the inbox's news with what has come since.
func (in *inbox) read(log *newsLog) {
	for _, group := range in.addressed {
		in.byGroup[group] = 0
	}
	in.addressed, in.any, in.all = in.addressed[:0], 0, 0
	if in.readUpTo < log.first { // Some has been dropped, and could have been anything.
		in.readUpTo, in.any, in.all = log.first, ^topicSet(0), ^topicSet(0)
	}
	for _, item := range log.items[in.readUpTo-log.first:] {
		in.any |= item.topics
		if item.group == everyGroup {
			in.all |= item.topics
			continue
		}
		in.byGroup = resized(in.byGroup, max(len(in.byGroup), int(item.group)+1))
		in.byGroup[item.group] |= item.topics
		in.addressed = append(in.addressed, item.group)
	}
	in.readUpTo, log.unread = log.end(), log.end()
}

func (in *inbox) topicsFor(group int32) topicSet {
	if int(group) < len(in.byGroup) {
		return in.all | in.byGroup[group]
	}
	return in.all
}

// concerns reports whether there may be news of some topics for a range of groups.
func (in *inbox) concerns(topics topicSet, lowest, highest int32) bool {
	if topics&in.any == 0 || highest-lowest >= blockSize {
		return topics&in.any != 0
	}
	var news topicSet
	for group := lowest; group <= highest; group++ {
		news |= in.topicsFor(group)
	}
	return topics&news != 0
}
