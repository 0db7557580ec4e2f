package sheets

// A Campaign is what a game does between fights. Each action is one of its sheets', and is "" if the game has no such rule.
type Campaign struct {
	// Rest heals for so many "days". Award gives an "amount" of XP. NewNight is for the start of a game night.
	Rest, Award, NewNight string
	// Worth is the cell with the XP for defeating a foe.
	Worth    string
	Journeys []Journey
}

// A Journey is a way for the party to spend days, which a session offers under the journey's own key.
type Journey struct {
	Key, Label, Help string
	// Daily is the action that each of the party performs each day. It takes the Args.
	Daily string
	Args  []Spec
	// Tell sums up the results of one member's days in a line, and says whether they went short. With no days, it lists their supplies.
	Tell func(after *Document, days []Result) (line string, short bool)
}
