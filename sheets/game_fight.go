package sheets

// A Side is who a member of a session is with.
type Side string

// The sides.
const (
	Party Side = "party"
	Foes  Side = "foes"
)

// ActionTurn ends a character's turn. Every game has it.
const ActionTurn = "turn"

// A Fight says how a game orders its turns. The highest initiative acts first.
// With no Roll and no Cell, the order is that of joining. Declares, Repeats and
// SideActions each choose a variation on that order.
type Fight struct {
	// Roll is the action that rolls initiative, and reports it as "total".
	Roll      string
	EachRound bool
	// Cell is where initiative is on the sheet. With a Roll, the order follows
	// it as it changes. Without one, it is read once a fight.
	Cell     string
	Tiebreak string // a cell; the higher goes first
	// Declares is set if everyone first declares, from the lowest initiative up.
	Declares bool
	// Floor is an argument that is given the initiative last declared.
	Floor      string
	Situations []Situation
	// Start is an action for the start of each round, and End one for the end
	// of the fight. Each is done for those whom it is allowed.
	Start, End string
	// Repeats is set if the order goes round again within a round, for as long as anyone goes on acting.
	// Yield is then the action that ends each turn but the first.
	Repeats bool
	Yield   string
	// With SideActions, a turn is a whole side's: so many of the Spending
	// actions, by any of its members. SideName is the cell that names the side.
	SideActions int
	Spending    []string
	SideName    string
	// TimedByRule is set if the game's RoundSeconds is a rule, not a suggestion.
	TimedByRule bool
	// Deals are those of a Dealer's actions that a session offers under their own
	// keys, as in "swap who=Al other=Bo". The Detail of each is its help.
	Deals []Option
	// Saves are the ways in which a target can halve the session's blast. The GM gives the argument of one, or of none.
	Saves []BlastSave
	// BlastDetails are the arguments that tell the action "damage" that it comes from the session's blast.
	BlastDetails Given
	// Cues says what the rules call for when a fight begins, or someone goes out of it.
	Cues func(Scene) []Cue
	// BlastCues says what they call for from those who are caught in the session's blast, hurt or not. The Scene has only them.
	BlastCues func(Scene) []Cue
}

// A BlastSave is a roll to take half of a blast.
type BlastSave struct {
	// Arg is the blast's argument that calls for it, such as a DC.
	Arg Spec
	// Call is the target's action, given that argument. It reports "passed" and "total".
	Call func(given string) Call
}

// A Situation may let all of one side act before any of the other.
type Situation struct {
	Option
	First Side
}

// An Actor is a Character who can be put out of action.
type Actor interface {
	// CanAct says why the character's turn is skipped, or returns nil.
	CanAct() error
}

// CanAct says why the character cannot take a turn, or returns nil.
func (d *Document) CanAct() error {
	if actor, ok := d.character.(Actor); ok {
		if err := actor.CanAct(); err != nil {
			return err
		}
	}
	return d.base().Stopped()
}

// A casualty is a Character who can tell a lasting defeat from a passing one, such as a stun.
type casualty interface {
	// IsDown reports whether they are dead, dying or unconscious, or the like.
	IsDown() bool
	IsDead() bool
}

// IsOut reports whether the character is out of the fight: down, or gone from it.
func (d *Document) IsOut() bool {
	if character, tells := d.character.(casualty); tells {
		return character.IsDown() || d.base().hasLeftFight()
	}
	actor, acts := d.character.(Actor)
	return acts && actor.CanAct() != nil || d.base().hasLeftFight()
}

// IsDead reports whether the character is dead or destroyed, in a game that says.
func (d *Document) IsDead() bool {
	character, tells := d.character.(casualty)
	return tells && character.IsDead()
}

// An Intent is an action that a character has declared, and has yet to perform.
type Intent struct {
	Label string // without the target: "Axe"
	Call  Call
	// TargetID is the id of the target's sheet.
	TargetID string
}

type declarer interface{ Intent() (Intent, bool) }

// Intent returns what the character has declared, if anything.
func (d *Document) Intent() (intent Intent, declared bool) {
	if character, declares := d.character.(declarer); declares {
		return character.Intent()
	}
	return Intent{}, false
}
