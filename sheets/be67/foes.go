package be67

import (
	"fmt"
	"strconv"

	"muster/sheets"
	"muster/sheets/internal/build"
)

var xpValueSpec = sheets.Whole("xp_value", "XP for defeating it").Abbreviated("XP").AtLeast(0)

func foes() *sheets.FoeRules {
	foes := &sheets.FoeRules{
		Health:    hpSpec.Key,
		Stats:     []string{acSpec.Key, moraleSpec.Key},
		IfAny:     []string{xpValueSpec.Key},
		PartyOnly: []string{actionSpendFunk, actionLevelUp, build.AwardXPButton.Action},
	}
	for _, save := range saveSpecs {
		foes.Saves = append(foes.Saves, save.Key)
	}
	return foes
}

// A nature is what a monster's own weapon has that others do not.
type nature struct {
	// attacks is how many of a round's attacks can be with it.
	attacks number
	// inflicts is a condition that a hit leaves for so many minutes, unless any save is passed.
	inflicts, save, minutes string
}

var (
	weaponAttacksSpec   = sheets.Whole("attacks", "Most attacks a round").AtLeast(1).AtMost(20).Explained("2 for a pair of claws.")
	inflictsSpec        = sheets.Text("inflicts", "A hit leaves").Explained("A condition, such as Paralyzed.")
	inflictsSaveSpec    = sheets.Choice("inflicts_save", "Save against it", saveArg.Options...)
	inflictsMinutesSpec = sheets.Dice("inflicts_minutes", "Minutes that it lasts")
)

func (n *nature) appendFields(fields []sheets.Field) []sheets.Field {
	return append(fields,
		weaponAttacksSpec.At(&n.attacks).Sparse(),
		inflictsSpec.At(&n.inflicts).Sparse(),
		inflictsSaveSpec.At(&n.save).Sparse(),
		inflictsMinutesSpec.At(&n.minutes).Sparse(),
	)
}

// aftermath reads "Petrify save or Paralyzed for 2d4*10 minutes".
func (n *nature) aftermath() string {
	text := n.inflicts
	if text != "" && n.save != "" {
		text = fmt.Sprintf("%s save or %s", sheets.Spoken(n.save), text)
	}
	if text != "" && n.minutes != "" {
		text += " for " + n.minutes + " minutes"
	}
	return text
}

// AttackText sums a weapon up for a stat block.
func (c *character) AttackText(index int) string {
	w := &c.weapons[index]
	times, damage := "", w.damage
	if w.nature.attacks.N > 1 {
		times = "×" + strconv.Itoa(w.nature.attacks.N)
	}
	if bonus := sheets.Total(c.OnRow(w, damageColumn)); bonus != 0 {
		damage += sheets.Signed(bonus)
	}
	toHit := c.toHit() + c.ModifiedInRow(w, attackColumn, w.bonus)
	return sheets.Listed(times, fmt.Sprintf("%+d", toHit), damage, w.nature.aftermath())
}

// Specials are the rules of its own that a stat block names.
func (c *character) Specials() []string {
	if attacks := c.Modified(attacksSpec.Key, c.attacks); attacks != 1 {
		return []string{sheets.Count(attacks, "attack") + " a round"}
	}
	return nil
}
