package sheets

// A Cue is something that the rules call for, such as a check of morale. The session offers it to the GM
// as one click, and never does it unasked.
type Cue struct {
	Label string
	// Who are the ids of the sheets that perform the Call. With none, it is an action of the session's own,
	// such as "blast", and the GM picks its targets.
	Who  []string
	Call Call
	// InRounds puts it off until that many more rounds have begun.
	InRounds int
	// Defends makes it a roll by the action's first target, in place of Who, which is offered only while the hits wait.
	// If the Call reports "passed", they are avoided; or with Halves, those of that action have their amount halved.
	Defends bool
	Halves  string
}

// Cue has the session offer something that follows from the action.
func (p *Play) Cue(cue Cue) { p.account.Cues = append(p.account.Cues, cue) }

// A Scene is a step at the table in which a fight has begun, its situation has changed, someone has gone out of it,
// or a sheet MakesScene.
type Scene struct {
	// Began is set in the first two cases. Situation is the key of one of the game's.
	Began     bool
	Situation string
	Fighters  []Fighter
}

type sceneMaker interface{ MakesScene(before Character) bool }

// MakesScene reports whether the game calls for something at any other change since an earlier version of the sheet, such as a wound.
func (d *Document) MakesScene(before *Document) bool {
	character, tells := d.character.(sceneMaker)
	return tells && character.MakesScene(before.character)
}

// A Fighter is a member of a session, in a Scene.
type Fighter struct {
	Side Side
	// Before and After are the sheet on either side of the step.
	Before, After *Document
	// StruckBy is the id of the sheet whose hit they took in this step, or "".
	StruckBy string
}

// Characters are those of Before and After, for their game to read and never to change.
func (f Fighter) Characters() (before, after Character) { return f.Before.character, f.After.character }

// Died reports whether it was in this step.
func (f Fighter) Died() bool { return f.After.IsDead() && !f.Before.IsDead() }

// On lists one side.
func (s Scene) On(side Side) (fighters []Fighter) {
	for _, fighter := range s.Fighters {
		if fighter.Side == side {
			fighters = append(fighters, fighter)
		}
	}
	return fighters
}

// Standing lists the ids of the sheets on one side that are still in the fight.
func (s Scene) Standing(side Side) (ids []string) {
	for _, fighter := range s.On(side) {
		if !fighter.After.IsOut() {
			ids = append(ids, fighter.After.ID())
		}
	}
	return ids
}
