package tray

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/sheets/book"
	"muster/ui/internal/screen"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// savedRolls are the tray's named rolls, after those of the open sheet.
type savedRolls struct {
	*Tray
	button *widgets.Button
	chips  *fyne.Container
	rolls  []savedRoll

	fromSheet, fromBook *sheets.Document // what the rolls were read from
	inBook              []savedRoll
}

type savedRoll struct {
	name, dice string
	row        int // on the sheet, from 1; 0 for one of the tray's
}

func newSavedRolls(t *Tray) *savedRolls {
	s := &savedRolls{Tray: t, chips: widgets.Flow(4)}
	face := widgets.Face{Label: "Saved", After: theme.MenuIcon, Tip: "Name a roll, to have it on a button."}
	s.button = t.env.Stage.NewButton(face, s.menu)
	s.chips.Hide()
	return s
}

func (s *savedRolls) read() (rolls []savedRoll) {
	if s.fromSheet != nil {
		rolls = rollsOn(s.fromSheet.Values())
	}
	return slices.DeleteFunc(append(rolls, s.inBook...), func(roll savedRoll) bool { return roll.dice == "" })
}

func rollsIn(own book.Book) (rolls []savedRoll) {
	for _, entry := range own.Entries(book.TrayRolls) {
		rolls = append(rolls, savedRoll{name: entry.Name(), dice: entry.Given[sheets.RollSpec.Key]})
	}
	return rolls
}

func (s *savedRolls) update() (changed bool) {
	const mostChips = 8 // the menu has them all
	sheet, own := s.sheet(), s.env.Workspace.Get(book.ID).Doc
	if sheet == s.fromSheet && own == s.fromBook {
		return false
	}
	if own != s.fromBook {
		s.inBook = rollsIn(s.env.Workspace.Book())
	}
	s.fromSheet, s.fromBook = sheet, own
	rolls := s.read()
	if slices.Equal(rolls, s.rolls) {
		return false
	}
	s.rolls = rolls
	var chips []fyne.CanvasObject
	for _, roll := range rolls[:min(len(rolls), mostChips)] {
		face := widgets.Face{Label: sheets.Shorten(roll.name, 22), Icon: theme.DieIcon, Emphasis: widgets.Chip, Tip: roll.dice}
		chips = append(chips, s.env.Stage.NewButton(face, func() { s.rollAs(roll.name, roll.dice) }))
	}
	widgets.Replace(s.chips, chips...)
	widgets.SetVisible(s.chips, len(chips) > 0)
	return true
}

func (s *savedRolls) menu() {
	stage, anchor := s.env.Stage, widgets.Under(s.button)
	offers := []widgets.Offer{{Label: "Save a roll…", Do: func() { s.askToSave(anchor) }}}
	_, onSheet := s.frame.Current().(screen.WithSheet)
	var removals []widgets.Offer
	for _, roll := range s.rolls {
		offers = append(offers, widgets.Offer{Label: roll.name, Detail: roll.dice, Do: func() { s.rollAs(roll.name, roll.dice) }})
		if roll.row == 0 || onSheet {
			removals = append(removals, widgets.Offer{Label: roll.name, Detail: roll.dice, Do: func() { s.remove(roll) }})
		}
	}
	if len(removals) > 0 {
		offers = append(offers, widgets.Offer{Label: "Remove one…", Do: func() { stage.Menu(anchor, removals...) }})
	}
	stage.Menu(anchor, offers...)
}

func (s *savedRolls) askToSave(anchor widgets.Anchor) {
	answer := func(label string, save func(name, notation string) error) widgets.Answer {
		return widgets.Answer{Label: label, Do: func(given sheets.Given) error {
			name, notation := strings.TrimSpace(given[sheets.KeyName]), strings.TrimSpace(given[sheets.RollSpec.Key])
			if name == "" || notation == "" {
				return errors.New("a saved roll needs a name and dice")
			}
			return save(name, notation)
		}}
	}
	prompt := widgets.Prompt{
		Title:   "Save a roll",
		Ask:     []sheets.Spec{sheets.Text(sheets.KeyName, "Name").Needed(), sheets.RollSpec.Needed()},
		Start:   sheets.Given{sheets.RollSpec.Key: s.expression.Text},
		Answers: []widgets.Answer{answer("Save in the tray", s.saveInTray)},
	}
	if _, onSheet := s.frame.Current().(screen.WithSheet); onSheet {
		prompt.Message = "It may use the sheet's values: " + strings.Join(valueNames(s.sheet()), " ")
		prompt.Answers = slices.Insert(prompt.Answers, 0, answer("Save on this sheet", s.saveOnSheet))
	}
	s.env.Stage.Ask(anchor, prompt)
}

// valueNames are the numbers at the top of a sheet, as a roll would name them.
func valueNames(doc *sheets.Document) (names []string) {
	for _, key := range doc.Game().Layout.TopKeys(doc) {
		if doc.Values().Get(key).Kind.IsNumber() && !strings.Contains(key, ".") {
			names = append(names, "@"+key)
		}
	}
	return names
}

func (s *savedRolls) saveInTray(name, notation string) error {
	return s.env.Workspace.ChangeBook("Save the roll "+name, func(own book.Book) (book.Book, error) {
		own, _, err := own.Put(book.TrayRolls, book.Entry{Given: sheets.Given{sheets.KeyName: name, sheets.RollSpec.Key: notation}})
		return own, err
	})
}

func (s *savedRolls) saveOnSheet(name, notation string) error {
	current, onSheet := s.frame.Current().(screen.WithSheet)
	if !onSheet {
		return errors.New("the sheet is no longer open")
	}
	doc := s.sheet()
	list, err := doc.List(sheets.KeyRolls)
	if err != nil {
		return err
	}
	if _, err := sheets.WithValues(notation, doc); err != nil {
		return err
	}
	row := slices.IndexFunc(list.Options(), func(option sheets.Option) bool { return sheets.SameName(option.Label, name) })
	if row < 0 {
		row = list.Len()
	}
	return current.Set(
		sheets.Edit{Key: sheets.CellKey(sheets.KeyRolls, row, sheets.KeyName), Text: name},
		sheets.Edit{Key: sheets.CellKey(sheets.KeyRolls, row, sheets.RollSpec.Key), Text: notation},
	)
}

func (s *savedRolls) remove(roll savedRoll) {
	if current, onSheet := s.frame.Current().(screen.WithSheet); onSheet && roll.row > 0 {
		args := sheets.Given{"list": sheets.KeyRolls, "row": strconv.Itoa(roll.row)}
		current.Editor().Perform(sheets.Call{Action: sheets.ActionRemoveRow, Args: args})
		return
	}
	s.env.Report(s.env.Workspace.ChangeBook("Remove the roll "+roll.name, func(own book.Book) (book.Book, error) {
		return own.Remove(book.TrayRolls, book.Entry{Given: sheets.Given{sheets.KeyName: roll.name}})
	}))
}

func rollsOn(values *sheets.Values) (rolls []savedRoll) {
	for i := 0; ; i++ {
		name, found := values.Lookup(sheets.CellKey(sheets.KeyRolls, i, sheets.KeyName))
		if !found {
			return rolls
		}
		notation := values.Get(sheets.CellKey(sheets.KeyRolls, i, sheets.RollSpec.Key)).Value.Text
		rolls = append(rolls, savedRoll{name: sheets.NameOr(name.Value.Text, notation), dice: notation, row: i + 1})
	}
}
