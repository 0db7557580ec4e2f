package weirdwars

import (
	"fmt"
	"strings"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// itemArg takes its options from the book.
var itemArg = rule.Choice[string](sheets.Choice("item", "Weapon").Needed())

var equipRules = rule.Rules[*character]{
	rule.Shared(actionReload, (*character).reloadAction),
	{
		Key:     actionEquip,
		Label:   "Equip",
		Help:    "Adds a loaded weapon from the catalog. Numbers that are not in the errata are suggestions.",
		ArgsFor: (*character).equipArgs,
		Run:     (*character).equip,
	},
}

func (c *character) reloadAction() sheets.Action {
	action := sheets.ReloadAction(func(row int) *sheets.Weapon { return &c.weapons[row].Weapon }, c.canAct)
	fill := action.Run
	action.Run = func(p *sheets.Play) error {
		time := c.weapons[rule.Weapon.Of(p)].reloadTime()
		err := fill(p)
		p.Say("%s", time)
		return err
	}
	return action
}

// reloadTime says how long reloading takes, as the weapon is now.
func (w *weapon) reloadTime() string {
	feed := strings.ToLower(w.feed)
	switch {
	case strings.Contains(feed, "bloc") && w.Loaded.N > 0:
		bullets := min(w.Magazine.N-w.Loaded.N, w.Reserve.N)
		return fmt.Sprintf("Topping off an en bloc clip takes a full-round action for each bullet, so %d of them.", bullets)
	case strings.Contains(feed, "strip") || strings.Contains(feed, "charger"):
		return "A clip is a move-equivalent action, or a standard one if not proficient. Loose rounds can top it off."
	}
	return "The time it takes is in the book."
}

func (c *character) equipArgs() []sheets.Spec { return c.book.equipArgs(c.House()) }

func (c *character) equip(p *sheets.Play) error {
	item := itemArg.Of(p)
	added := c.addWeapon(item)
	p.Headline(sheets.Neutral, "Equip %s", item)
	p.Say("%s takes up the %s.", c.who(), item)
	if c.isQuickFoe() && len(c.weapons) > 1 {
		first := &c.weapons[0]
		added.bonus += first.bonus + c.mod(first.kind().ability).Amount - c.mod(added.kind().ability).Amount
		p.Say("With no class, it attacks as well as with %s.", sheets.NameOr(first.Name, "its first weapon"))
	}
	return nil
}

// isQuickFoe reports whether the character was made from totals, so that its skill at arms is in its first weapon's bonus.
func (c *character) isQuickFoe() bool { return len(c.classes) == 0 && c.hp.Known && !c.con.Known }

// addWeapon takes the table's own weapon of that name, or else the catalog's.
func (c *character) addWeapon(name string) *weapon {
	row := c.book.weaponRows[name]
	if own := c.House().Entry("weapons", name); own != nil {
		row = blankWeapon
		sheets.FillRow(&row, own)
	}
	c.weapons = append(c.weapons, row)
	return &c.weapons[len(c.weapons)-1]
}
