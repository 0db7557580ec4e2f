// Package brawl is Tavern Brawl, a made-up game that shows how to add one.
package brawl

import (
	"fmt"

	"muster/sheets"
	"muster/sheets/internal/modifier"
)

// A brawler holds only what the player enters, and what play has changed.
type brawler struct {
	sheets.Base
	brawn   sheets.Maybe[int] // a Maybe can be blank, which differs from 0
	stamina sheets.Maybe[int]
	bruises int
	props   []prop
}

var (
	brawnSpec   = sheets.Whole("brawn", "Brawn").AtLeast(0)
	staminaSpec = sheets.Whole("stamina", "Stamina").AtLeast(1)
	swingSpec   = sheets.Whole("swing", "Swing").WithSign()
	statuses    = sheets.UnitStatuses("Bruised", "Out cold")
)

func (b *brawler) Copy() sheets.Character { return new(*b) }
func (b *brawler) Summary() string        { return "Brawler" }
func (b *brawler) Warnings() []string     { return nil }
func (b *brawler) who() string            { return b.Who("The brawler") }

func (b *brawler) Fields() []sheets.Field {
	return []sheets.Field{
		brawnSpec.At(&b.brawn),
		staminaSpec.At(&b.stamina),
		sheets.Whole("wounds.bruises", "Bruises").AtLeast(0).At(&b.bruises),
	}
}

func (b *brawler) Lists() []sheets.List {
	return []sheets.List{sheets.ListOf("props", "Props", "prop", &b.props, prop{})}
}

// A prop is a row: something that has been picked up to hit with.
type prop struct {
	sheets.Record
	name  string
	bonus int
}

func (p *prop) Title() string { return p.name }

func (p *prop) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("name", "Prop").At(&p.name),
		sheets.Whole("bonus", "Bonus").At(&p.bonus),
	}
}

// Modifiers has each prop add its bonus to Swing.
func (b *brawler) Modifiers() (set modifier.Set) {
	for _, held := range b.props {
		bonus := b.ModifiedInRow(&held, "props.bonus", held.bonus)
		set = append(set, modifier.Modifier{Source: modifier.Source{Name: held.name}, Key: swingSpec.Key, Amount: bonus})
	}
	return set
}

// swing is half of Brawn. Worked adds the modifiers to it, and shows each in its working.
func (b *brawler) swing() sheets.Cell {
	if !b.brawn.Known {
		return swingSpec.Unknown("Fill in Brawn first.")
	}
	brawn := b.Modified(brawnSpec.Key, b.brawn.N)
	return b.Worked(swingSpec, float64(brawn/2), sheets.Phrasef("Brawn %d / 2", brawn))
}

func (b *brawler) pool() sheets.Pool { return b.Pool(staminaSpec, b.stamina, &b.bruises, "bruises") }

func (b *brawler) Derived() []sheets.Cell {
	return []sheets.Cell{b.swing(), b.pool().Cell(nil), b.StatusCell(statuses, b.pool().Status(statuses), "")}
}

// CanAct has a session skip his turn while he is out.
func (b *brawler) CanAct() error {
	if b.pool().Empty() {
		return fmt.Errorf("%s is out cold", b.who())
	}
	return nil
}

func (b *brawler) Randomize(r *sheets.Randomizer) {
	sheets.Fill(r, sheets.KeyName, &b.Name, sheets.One(r, "Name", []string{"Big Olaf", "Knuckles", "Red Meg"}))
	sheets.Fill(r, brawnSpec.Key, &b.brawn, sheets.Some(r.Roll("2d4", "Brawn")))
	sheets.Fill(r, staminaSpec.Key, &b.stamina, sheets.Some(r.Roll("3d6", "Stamina")))
}
