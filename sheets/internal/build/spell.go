package build

import (
	"slices"
	"strconv"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// The list of spells, and the action that casts one.
const (
	KeySpells  = "spells"
	ActionCast = "cast"
)

// SpellArg picks the spell to cast.
var SpellArg = rule.Row(sheets.RowOf(KeySpells, "spell", "Spell").Needed())

// A Spell is what every game's row for a spell has. Rows embed it.
type Spell struct {
	sheets.Record
	Name, Dice string
	Level      int
	Heals      bool
}

// Title implements sheets.Row.
func (s *Spell) Title() string { return s.Name }

// Called is the spell's name in a sentence.
func (s *Spell) Called() string { return sheets.NameOr(s.Name, "the spell") }

// SpellFields returns the row's columns, with the game's own among them.
func (s *Spell) SpellFields(own ...sheets.Field) []sheets.Field {
	shared := []sheets.Field{
		sheets.Text(sheets.KeyName, "Spell").At(&s.Name),
		sheets.Whole("level", "Level").AtLeast(0).AtMost(100).Or("1").At(&s.Level),
		sheets.Dice("dice", "Dice").At(&s.Dice),
		sheets.Flag("heals", "Heals").At(&s.Heals),
	}
	return s.WithNotes(slices.Concat(shared, own)...)
}

// TakeEffect rolls the spell's dice, if it has any, and reports their "total". For a target they are
// healing, or else damage, with these further arguments of its "damage" action.
func (s *Spell) TakeEffect(p *sheets.Play, damage sheets.Given) error {
	p.Headline(sheets.Good, "Cast %s", s.Called())
	if s.Dice == "" {
		return nil
	}
	rolled, err := p.Roll(s.Dice, sheets.Capitalize(s.Called()))
	if err != nil {
		return err
	}
	total := max(0, rolled.Total)
	p.Headline(sheets.Good, "%s: %d", sheets.Capitalize(s.Called()), total)
	p.Report("total", sheets.WholeValue(total))
	if !s.Heals {
		p.Say("Damage %s.", rolled.AtLeast(0))
		p.Inflict(total, damage)
		return nil
	}
	p.Say("Healing %s.", rolled.AtLeast(0))
	p.Follow(sheets.Call{Action: "heal", Args: sheets.Given{sheets.AmountArg.Key: strconv.Itoa(total)}})
	return nil
}

// CommonSpells are a few that most d20 and old-school games have. Their levels and dice are suggestions.
func CommonSpells() []Spell {
	spells := []Spell{
		{Name: "Bless", Level: 2},
		{Name: "Charm Person", Level: 1},
		{Name: "Cure Light Wounds", Level: 1, Dice: "1d6+1", Heals: true},
		{Name: "Cure Serious Wounds", Level: 4, Dice: "2d6+2", Heals: true},
		{Name: "Detect Magic", Level: 1},
		{Name: "Fireball", Level: 3, Dice: "5d6"},
		{Name: "Hold Person", Level: 2},
		{Name: "Invisibility", Level: 2},
		{Name: "Light", Level: 1},
		{Name: "Lightning Bolt", Level: 3, Dice: "5d6"},
		{Name: "Magic Missile", Level: 1, Dice: "1d6+1"},
		{Name: "Protection from Evil", Level: 1},
		{Name: "Shield", Level: 1},
		{Name: "Sleep", Level: 1},
		{Name: "Web", Level: 2},
	}
	for i := range spells {
		spells[i].Suggest("level")
		if spells[i].Dice != "" {
			spells[i].Suggest("dice")
		}
	}
	return spells
}
