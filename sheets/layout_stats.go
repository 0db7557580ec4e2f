package sheets

import (
	"slices"
	"strings"
)

// A StatBlock is what a GM needs of a foe at a glance.
type StatBlock struct {
	Name, Kind string
	// HitPoints is the most that it has, or 0 if it has none.
	HitPoints int
	// Health has its gauges, Stats such numbers as AC, and Saves what it rolls to resist.
	Health, Stats, Saves []Stat
	Attacks              []StatAttack
	// Specials are the rules that are its own, in a few words each.
	Specials       []string
	Notes, GMNotes string
	// Suggested is set if any of its numbers is only a suggestion.
	Suggested bool
}

// A Stat is a labelled number, with the roll that goes with it if there is one.
type Stat struct {
	Label, Text string
	Roll        *Button
}

func (s Stat) String() string { return s.Label + " " + s.Text }

// A StatAttack is one of a foe's weapons, with each way of attacking that the board has for it.
type StatAttack struct {
	Name, Text string
	// Ammunition reads "5 loaded", or is "" for a weapon that uses none.
	Ammunition string
	// Buttons are labelled by how they differ from a plain attack, which has no label.
	Buttons []Button
}

func (a StatAttack) String() string { return strings.TrimSpace(a.Name + " " + a.Text) }

// A statted Character words the parts of its stat block that no one cell holds.
type statted interface {
	// AttackText sums up the weapon at an index: "+3, 1d6+1".
	AttackText(weapon int) string
	Specials() []string
}

// StatBlock sums the sheet up.
func (d *Document) StatBlock() StatBlock {
	block := StatBlock{
		Name:      d.Title(),
		Kind:      d.Summary(),
		Attacks:   d.statAttacks(),
		Notes:     strings.TrimSpace(d.base().Notes),
		GMNotes:   strings.TrimSpace(d.base().GMNotes),
		Suggested: d.HasSuggestions(),
	}
	block.Health, block.HitPoints = d.statHealth()
	if foes := d.game.Foes; foes != nil {
		block.Stats, block.Saves = append(d.stats(foes.Stats), d.stats(d.notZero(foes.IfAny))...), d.stats(foes.Saves)
	} else {
		block.Stats = d.stats(d.notZero(d.game.Board.Facts))
	}
	if character, tells := d.character.(statted); tells {
		block.Specials = character.Specials()
	}
	return block
}

func (d *Document) statHealth() (health []Stat, most int) {
	values := d.Values()
	for _, gauge := range d.game.Board.Gauges {
		isAmmunition := d.game.Foes != nil && gauge.Named != ""
		if !gauge.Shown(values) || isAmmunition {
			continue
		}
		now, full := values.Get(gauge.Now), values.Get(gauge.Max)
		stat := Stat{Label: gauge.Title(values), Text: gauge.Reads(values)}
		if now.Int() == full.Int() {
			stat.Text = now.Display()
		}
		if len(health) == 0 {
			most = full.Int()
		}
		health = append(health, stat)
	}
	return health, most
}

func (d *Document) notZero(keys []string) []string {
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return d.Values().Now(key).Value.Number == 0 })
}

func (d *Document) stats(keys []string) (stats []Stat) {
	values := d.Values()
	for _, key := range keys {
		if text := values.Now(key).Display(); text != "" {
			stats = append(stats, Stat{Label: values.Get(key).ShortLabel(), Text: text, Roll: d.game.Layout.rollFor(key)})
		}
	}
	return stats
}

// rollFor is the button on a cell's tile, or nil.
func (l Layout) rollFor(key string) *Button {
	for _, block := range l.Blocks() {
		tiles, _ := block.(Tiles)
		if i := slices.IndexFunc(tiles.Items, func(tile Tile) bool { return tile.Key == key }); i >= 0 {
			return tiles.Items[i].Roll
		}
	}
	return nil
}

func (d *Document) statAttacks() (attacks []StatAttack) {
	if _, err := d.List(WeaponArg.List); err != nil {
		return nil
	}
	board := d.game.Board
	for i, weapon := range d.OptionsFor(WeaponArg) {
		attack := StatAttack{Name: weapon.Label, Text: d.attackText(i)}
		if loaded := d.Values().Get(CellKey(WeaponArg.List, i, "loaded")).Display(); loaded != "" {
			attack.Ammunition = loaded + " loaded"
		}
		for _, button := range board.Attacks {
			if board.Suits == nil || board.Suits(d, i, button) {
				button.Args = button.Args.With(Given{WeaponArg.Key: weapon.Key})
				attack.Buttons = append(attack.Buttons, button)
			}
		}
		attacks = append(attacks, attack)
	}
	return attacks
}

// attackText is in the game's own words, or else has the columns that sum a weapon up on its sheet.
func (d *Document) attackText(weapon int) string {
	if character, tells := d.character.(statted); tells {
		return character.AttackText(weapon)
	}
	for _, block := range d.game.Layout.Blocks() {
		if table, isTable := block.(Table); isTable && table.List == WeaponArg.List {
			keys := each(table.Brief, func(column string) string { return CellKey(table.List, weapon, column) })
			return Listed(each(d.stats(keys), Stat.String)...)
		}
	}
	return ""
}

// Line is all of the block's numbers and specials on one line, without the name or any notes.
func (b StatBlock) Line() string {
	parts := []string{Listed(each(slices.Concat(b.Health, b.Stats), Stat.String)...)}
	parts = append(parts, each(b.Attacks, StatAttack.String)...)
	parts = append(parts, Listed(each(b.Saves, Stat.String)...), strings.Join(b.Specials, "; "))
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
