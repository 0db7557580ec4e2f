package sheets

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Actions that views use to change a sheet's rows and marks.
const (
	ActionRemoveRow = "remove_row"
	ActionConfirm   = "confirm"
)

// AmountArg is how much damage or healing.
var AmountArg = Whole("amount", "Amount").AtLeast(0).Needed()

// ModifierArg is what the GM adds to a roll.
var ModifierArg = Whole("modifier", "Modifier").Or("0")

// EndTurn is the "turn" action of a game in which a turn only runs effects down.
func (b *Base) EndTurn(who string) Action {
	return Action{Key: ActionTurn, Label: "End turn", Help: "Ends the turn. Effects lose a round.", Run: func(p *Play) error {
		p.Routine("%s is done for this turn.", who)
		b.Effects.Pass(p, 1, 0)
		return nil
	}}
}

func (d *Document) commonActions() []Action {
	return []Action{
		{
			Key: "add_effect", Label: "Add an effect", Run: d.addEffect,
			Help: "Adds a named modifier to any number. It lasts for the rounds, minutes or days given, or else until removed.",
			Args: []Spec{
				Text("name", "Name").Needed(),
				Spec{Key: "key", Label: "Changes", Kind: KindNumberKey}.Needed(),
				Whole("amount", "By").Needed(),
				Whole("rounds", "Rounds").AtLeast(1),
				Whole("minutes", "Minutes").AtLeast(1),
				Whole("days", "Days").AtLeast(1),
			},
		},
		{
			Key: "remove_effect", Label: "End an effect", Help: "Ends an effect.", Run: d.removeEffect,
			Args: []Spec{RowOf(effectsKey, "name", "Effect").Needed()},
		},
		{
			Key: "wait", Label: "Wait", Help: "Passes time, which runs down effects.",
			Args: []Spec{Whole("minutes", "Minutes").AtLeast(0).Needed()},
			Run:  func(p *Play) error { return d.wait(p, p.Int("minutes")) },
		},
		{Key: "new_day", Label: "New day", Help: "Ends the day, and passes 1,440 minutes.", Run: d.newDay},
		{
			Key: ActionRemoveRow, Label: "Remove a row", Help: "Removes a row, and any effects on it.", Run: d.removeRow,
			Args: []Spec{Text("list", "List").Needed(), Text("row", "Row").Needed()},
		},
		{
			Key: ActionConfirm, Label: "Confirm suggestions", Run: d.confirm,
			Help: "Accepts a suggested number as your own, or all of them if no key is given.",
			Args: []Spec{{Key: "key", Label: "Number", Kind: KindNumberKey}},
		},
		d.rollAction(),
	}
}

// OptionsFor lists what an argument can be on this sheet.
func (d *Document) OptionsFor(arg Spec) []Option {
	switch arg.Kind {
	case KindRow:
		if list, err := d.List(arg.List); err == nil {
			rows := Spec{Options: list.Options()}
			return append(rows.Options, slices.DeleteFunc(slices.Clone(arg.Options), func(option Option) bool {
				_, hasRow := rows.Option(option.Label)
				return hasRow
			})...)
		}
	case KindNumberKey:
		return d.numberOptions()
	default:
	}
	return arg.Options
}

// AsChoice returns an argument that picks a row or a number as a choice of
// those on this sheet. Any other is returned as it is.
func (d *Document) AsChoice(arg Spec) Spec {
	if arg.Kind == KindRow || arg.Kind == KindNumberKey {
		arg.Kind, arg.Options = KindChoice, d.OptionsFor(arg)
	}
	return arg
}

// numberOptions offers the numbers that the layout shows.
func (d *Document) numberOptions() []Option {
	var options []Option
	for _, key := range d.game.Layout.Keys(d) {
		if cell := d.Values().Get(key); cell.Kind.IsNumber() && !strings.HasSuffix(key, currentSuffix) {
			options = append(options, Option{Key: key, Label: d.FullLabel(cell), Detail: cell.Display()})
		}
	}
	return options
}

func (d *Document) addEffect(p *Play) error {
	before := d.gatherValues()
	cell, err := before.find(p.Text("key"), d.game)
	if err != nil {
		return err
	}
	if !cell.Kind.IsNumber() || strings.HasPrefix(cell.Key, effectsKey+".") {
		return cell.refuse("is not a number that an effect can change")
	}
	// A current value is its base with effects, so the two are one target.
	key := cell.Key
	if stem := strings.TrimSuffix(key, currentSuffix); before.Get(stem).Kind.IsNumber() {
		key = stem
	}
	effect := Effect{Name: p.Text("name"), Key: key, Amount: p.Int("amount")}
	if list, index, column, isRow := d.splitKey(key); isRow {
		effect.Key, effect.RowID = list.Key+"."+column, list.rows.at(index).record().ID
	}
	minutes := p.Int("minutes") + p.Int("days")*MinutesPerDay
	if minutes > 0 && p.Has("rounds") {
		return errors.New("an effect lasts for rounds, or for minutes and days, but not both")
	}
	effect.Rounds, effect.Minutes = Maybe[int]{p.Int("rounds"), p.Has("rounds")}, Maybe[int]{minutes, minutes > 0}
	d.base().Effects.Start(effect)
	if after := d.gatherValues().Get(key); after.Derived && !slices.ContainsFunc(after.Parts, func(part Part) bool { return part.End != nil }) {
		return cell.refuse("cannot take an effect: it is blank, or a count that only play changes")
	}
	p.Headline(Neutral, "Effect: %s", effect.Name)
	p.Say("%s: %s %s, %s.", effect.Name, d.FullLabel(cell), Signed(effect.Amount), effect.lasts())
	return nil
}

func (d *Document) removeEffect(p *Play) error {
	effects := &d.base().Effects
	ended := (*effects)[p.Row("name")]
	p.Headline(Neutral, "End of %s", ended.Name)
	effects.endIf(p, func(effect *Effect) bool { return effect.ID == ended.ID })
	return nil
}

func (d *Document) wait(p *Play, minutes int) error {
	if mortal, ok := d.character.(Mortal); ok && mortal.Danger(minutes) != "" {
		if err := p.Confirm(mortal.Danger(minutes)); err != nil {
			return err
		}
	}
	p.Routine("Time passes: %s.", Count(minutes, "minute"))
	if timed, ok := d.character.(Timed); ok {
		timed.Wait(p, minutes)
	}
	d.base().Effects.Pass(p, minutes*60/d.game.RoundSeconds, minutes)
	return nil
}

func (d *Document) newDay(p *Play) error {
	p.Routine("A new day begins.")
	if timed, ok := d.character.(Timed); ok {
		if err := timed.NewDay(p); err != nil {
			return err
		}
	}
	return d.wait(p, MinutesPerDay)
}

func (d *Document) removeRow(p *Play) error {
	list, err := d.List(p.Text("list"))
	if err != nil {
		return err
	}
	index, err := list.pick(p.Text("row"))
	if err != nil {
		return err
	}
	p.Headline(Neutral, "Remove %s", list.title(index))
	p.Say("%s is removed from %s.", list.title(index), list.Label)
	list.rows.remove(index)
	return nil
}

func (d *Document) confirm(p *Play) error {
	values := d.gatherValues()
	cells := values.All()
	if p.Has("key") {
		cell, err := values.find(p.Text("key"), d.game)
		if err != nil {
			return err
		}
		cells = []Cell{cell}
	}
	confirmed := 0
	for _, cell := range cells {
		if !cell.Suggested {
			continue
		}
		confirmed++
		if _, err := d.setStored(Edit{cell.Key, cell.Value.String()}); err != nil {
			return fmt.Errorf("confirming %s: %w", cell.Key, err)
		}
	}
	p.Say("Confirmed %s.", Count(confirmed, "suggested number"))
	return nil
}
