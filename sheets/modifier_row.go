package sheets

// The columns of a row that can change its sheet's numbers.
const (
	KeyModifiers   = "modifiers"
	KeyChoice      = "choice"
	KeyOn          = "on"
	KeySituational = "situational"
)

// buildingVersion is the format version that has modifiers on rows, and gear that is not carried.
const buildingVersion = 2

// RowModifiers are what a feat, a trait or a piece of gear does to its sheet's numbers. Such a row embeds them.
type RowModifiers struct {
	Modifiers []string // never changed in place: copies share it
	// Choice is the one weapon or skill that they are for, if any.
	Choice string
	Off    bool
	// Situational is set if they are switched on and off in play.
	Situational bool
}

var (
	modifiersSpec   = Words(KeyModifiers, "Changes")
	choiceSpec      = Text(KeyChoice, "Only for")
	onSpec          = Flag(KeyOn, "On").Or("true")
	situationalSpec = Flag(KeySituational, "Switch it on and off in play")
)

// ModifierFields are the columns that the row includes.
func (m *RowModifiers) ModifierFields() []Field {
	return []Field{
		modifiersSpec.At(&m.Modifiers).SinceVersion(buildingVersion),
		choiceSpec.At(&m.Choice).Sparse(),
		onSpec.At(unless{&m.Off}).Sparse(),
		situationalSpec.At(&m.Situational).Sparse(),
	}
}

func (m *RowModifiers) rowModifiers() *RowModifiers { return m }

type modifyingRow interface {
	Row
	rowModifiers() *RowModifiers
}

// A choosingRow does nothing until its Choice is made, as with a feat that is for one weapon.
type choosingRow interface{ NeedsChoice() bool }

func needsChoice(row Row) bool {
	chooser, chooses := row.(choosingRow)
	return chooses && chooser.NeedsChoice()
}

// A source is a row that has modifiers.
type source struct {
	*RowModifiers
	list   List
	index  int
	name   string
	active bool // it is switched on, carried, and lacks no choice
}

// sources lists the rows that have modifiers, or a switch.
func (d *Document) sources() (found []source) {
	for _, list := range d.keptLists() {
		var carried []bool
		for i := range list.Len() {
			row, modifies := list.rows.at(i).(modifyingRow)
			if !modifies {
				break
			}
			own := row.rowModifiers()
			if len(own.Modifiers) == 0 && !own.Situational {
				continue
			}
			if carried == nil {
				carried = carriedRows(list)
			}
			undecided := own.Choice == "" && needsChoice(row)
			found = append(found, source{own, list, i, list.title(i), !own.Off && carried[i] && !undecided})
		}
	}
	return found
}

// A Switch turns a situational row's modifiers on and off.
type Switch struct {
	Label string
	// On and Amount are the keys of cells. Amount is "" unless the player says how much.
	On, Amount string
}

// An adjustableRow has a column "amount" for the player to set, as with a trade of accuracy for damage.
type adjustableRow interface{ HasAmount() bool }

// Switches lists the sheet's situational rows.
func (d *Document) Switches() (switches []Switch) {
	for _, row := range d.sources() {
		if !row.Situational {
			continue
		}
		one := Switch{Label: row.name, On: row.list.cellKey(row.index, KeyOn)}
		if adjustable, is := row.list.rows.at(row.index).(adjustableRow); is && adjustable.HasAmount() {
			one.Amount = row.list.cellKey(row.index, AmountArg.Key)
		}
		switches = append(switches, one)
	}
	return switches
}
