package editor

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// modifiers edits what a row changes, by label.
func (r *tableRow) modifiers() fyne.CanvasObject {
	add := r.menuButton(widgets.Face{Label: "Add a bonus or penalty", Icon: theme.AddIcon}, r.addModifier)
	chips := widgets.Flow(4)
	r.watch(r.key(sheets.KeyModifiers), func(cell *sheets.Cell) {
		var objects []fyne.CanvasObject
		for i, word := range cell.Value.Words {
			objects = append(objects, r.modifierChip(i, word))
		}
		widgets.Replace(chips, append(objects, add)...)
	})

	choice := r.menuButton(widgets.Face{}, r.pickChoice)
	r.watch(r.key(sheets.KeyChoice), func(cell *sheets.Cell) {
		choice.SetFace(widgets.Face{Label: "For", Detail: sheets.NameOr(cell.Value.Text, "all"), After: theme.MenuIcon})
	})
	r.showWhile(choice, func() bool { return len(r.doc.ModifierChoices(r.layout.List, r.index)) > 0 })
	switches := widgets.Flow(8, choice, r.field(r.key(sheets.KeyOn)), r.field(r.key(sheets.KeySituational)))
	r.showWhile(switches, func() bool {
		return len(r.words()) > 0 || choice.Visible() || r.values.Peek(r.key(sheets.KeySituational)).Value.Flag
	})
	return widgets.Column(4, chips, switches)
}

func (r *tableRow) words() []string { return r.values.Peek(r.key(sheets.KeyModifiers)).Value.Words }

func (r *tableRow) setWords(words []string) {
	r.edit(sheets.Edit{Key: r.key(sheets.KeyModifiers), Text: strings.Join(words, ",")})
}

func (r *tableRow) modifierChip(index int, word string) fyne.CanvasObject {
	face := widgets.Face{Label: r.doc.DescribeModifier(word, ""), After: theme.RemoveIcon, Emphasis: widgets.Chip, Tip: "Click to remove."}
	return r.stage.NewButton(face, func() { r.setWords(slices.Delete(slices.Clone(r.words()), index, index+1)) })
}

var amountArg = sheets.Whole("amount", "By").AtLeast(-sheets.LargestModifier).AtMost(sheets.LargestModifier)

func (r *tableRow) addModifier(anchor widgets.Anchor) {
	r.stage.Pick(anchor, r.doc.ModifierTargets(), func(target sheets.Option) {
		from := sheets.Choice("from", "Or add the value of", r.doc.OwnNumbers()...)
		onAdd := func(given sheets.Given) error {
			modifier, err := modifierOf(target.Key, given[amountArg.Key], given[from.Key])
			if err == nil {
				r.setWords(append(slices.Clone(r.words()), modifier.String()))
			}
			return err
		}
		amount := amountArg
		amount.Required = true // for the keyboard to start there
		r.stage.Ask(anchor, widgets.Prompt{
			Title:   "Change " + target.Label,
			Message: "Type how much, such as 2 or -1.",
			Ask:     []sheets.Spec{amount, from},
			Answers: []widgets.Answer{{Label: "Add", Do: onAdd}},
		})
	})
}

// modifierOf takes an amount as typed, or else the key of a number to take it from.
func modifierOf(target, amount, from string) (sheets.Modifier, error) {
	value, err := amountArg.Parse(amount)
	switch {
	case err != nil:
		return sheets.Modifier{}, err
	case from != "" && !value.Blank:
		return sheets.Modifier{}, errors.New("give an amount or another number, but not both")
	case from != "":
		return sheets.Modifier{Target: target, Amount: 1, From: from}, nil
	case value.Int() == 0:
		return sheets.Modifier{}, errors.New("type an amount other than 0")
	}
	return sheets.Modifier{Target: target, Amount: value.Int()}, nil
}

func (r *tableRow) pickChoice(anchor widgets.Anchor) {
	options := r.doc.ModifierChoices(r.layout.List, r.index)
	if len(options) == 0 {
		r.stage.Complain("Add the weapon first, and then choose it here.")
		return
	}
	if !r.doc.IsForOne(r.layout.List, r.index) {
		options = slices.Insert(options, 0, sheets.Option{Label: "All"})
	}
	r.stage.Pick(anchor, options, func(option sheets.Option) { r.edit(sheets.Edit{Key: r.key(sheets.KeyChoice), Text: option.Key}) })
}

// choiceReminder is under a row that does nothing until the player says what it is for.
func (r *tableRow) choiceReminder() fyne.CanvasObject {
	button := r.menuButton(widgets.Face{Label: "Choose what it is for", Emphasis: widgets.Primary}, r.pickChoice)
	reminder, key := widgets.Inset(2, gripWidth+columnGap, widgets.Flow(0, button)), r.key(sheets.KeyChoice)
	r.showWhile(reminder, func() bool { return r.doc.IsForOne(r.layout.List, r.index) && r.values.Peek(key).Value.Text == "" })
	return reminder
}
