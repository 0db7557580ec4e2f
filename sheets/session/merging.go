package session

import "strconv"

// fightKeys say where a fight stands. Half of one copy's and half of another's would be no fight at all.
var fightKeys = []string{
	"round", "phase", "acting", "begun", "acted", "spent", "stirred", "again", "declared", "rounds_ahead",
	"members.acts_on", "members.place", "members.done", "members.last_turn", "members.ends_ahead",
}

// Linked has a merge take or leave them together.
func (s *state) Linked() (label string, keys []string, standing string) {
	standing = "No fight"
	if s.round > 0 {
		standing = "Round " + strconv.Itoa(s.round)
	}
	for _, seat := range s.seats {
		if s.round > 0 && seat.ID == s.actingID {
			standing += ", " + seat.name + "'s turn"
		}
	}
	return "Where the fight stands", fightKeys, standing
}
