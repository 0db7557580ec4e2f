package sheets

// A Paper arranges a character on a printed sheet.
type Paper struct {
	// Standing is set large under the name: class, level and XP. Head has the lesser facts that follow.
	Standing []Cell
	Head     []string
	// Top is across the first page.
	Top []Block
	// Front is what play needs. Back follows it if both fit one page, and otherwise goes overleaf.
	Front, Back Columns
	// SideWidth is that of the narrow column in millimetres, if not the usual one.
	SideWidth float64
}

// Columns are a wide column of blocks, and a narrow one to its right.
type Columns struct{ Main, Side []Block }

// Charts is a block of tables to look things up in. It is on paper alone.
type Charts []Chart

func (Charts) keys(*Document) []string { return nil }

// The blocks that the Paper of every game with Building has.
var (
	// PaperEffects has conditions and effects, and the player's own counters and rolls.
	PaperEffects = []Block{EffectList{}, countersTable, rollsTable}
	// PaperStory says who the character is, and ends with the notes. Money is left for the game to place.
	PaperStory = []Block{
		Form{Title: aboutForm.Title, Keys: []string{ageSpec.Key, languagesSpec.Key, appearanceSpec.Key}, Optional: true},
		Notes{backgroundSpec.Key},
		journalTable,
		Notes{KeyGMNotes},
		Notes{KeyNotes},
	}
)
