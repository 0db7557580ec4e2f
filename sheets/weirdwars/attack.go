package weirdwars

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/weirdwars"
	"muster/sheets"
)

const burst = "burst"

func (c *character) weaponActions() []sheets.Action {
	reload := sheets.ReloadAction(func(row int) *sheets.Weapon { return &c.weapons[row].Weapon }, c.canAct)
	fill := reload.Run
	reload.Run = func(p *sheets.Play) error {
		time := c.weapons[p.Row("weapon")].reloadTime()
		err := fill(p)
		p.Say("%s", time)
		return err
	}
	return []sheets.Action{
		assault{character: c}.action(),
		reload,
		{
			Key: "equip", Label: "Equip", Help: "Adds a loaded weapon from the catalog. Numbers that are not in the errata are suggestions.",
			Args: []sheets.Spec{sheets.Choice("item", "Weapon", c.book.house.Content().Offer("weapons", c.book.weapons)...).Needed()}, Run: c.equip,
		},
	}
}

// An assault is a character attacking, with any bonus that the target gives away.
type assault struct {
	*character
	opening int
}

func (c assault) action() sheets.Action {
	return sheets.Action{
		Key: "attack", Label: "Attack", Help: "Rolls to hit, and damage for each hit. Braced is having moved no more than a 5-foot step.",
		Args: []sheets.Spec{
			sheets.WeaponArg, sheets.Whole("ac", "AC").Needed(),
			sheets.Choice("mode", "Mode", sheets.Choices("single", burst)...).Or("single"),
			sheets.Flag("braced", "Braced").Or("true"), sheets.ModifierArg,
		},
		Allowed: c.canAttack, Chance: c.chanceToHit, Run: c.attack,
	}
}

func (c *character) canAttack(args sheets.Args) error {
	if err := c.canAct(args); err != nil || !args.Has("weapon") {
		return err
	}
	w := &c.weapons[args.Row("weapon")]
	if args.Text("mode") == burst && !w.automatic {
		return fmt.Errorf("%s is not automatic, so it fires no bursts", w.Called())
	}
	return w.CanSpend(1)
}

// aim sets up an attack.
func (c assault) aim(args sheets.Args) (check weirdwars.Check, alwaysMisses bool) {
	w, recoil := &c.weapons[args.Row("weapon")], 0
	if !w.melee {
		recoil, alwaysMisses = weirdwars.Stance{Ammo: w.ammo, Burst: args.Text("mode") == burst, Braced: args.Flag("braced"), Kid: c.kid}.Recoil()
	}
	return weirdwars.Check{Bonus: c.weaponBonus(w).Int() + recoil + c.opening + args.Int("modifier"), DC: args.Int("ac"), Naturals: true}, alwaysMisses
}

func (c assault) chanceToHit(args sheets.Args) float64 {
	if check, alwaysMisses := c.aim(args); !alwaysMisses {
		return check.Chance()
	}
	return 0
}

func (c assault) attack(p *sheets.Play) error {
	w, rounds := &c.weapons[p.Row("weapon")], 1
	if p.Text("mode") == burst {
		if rounds = w.burst; w.Counted() {
			rounds = min(rounds, w.Loaded.N)
		}
	}
	if c.opening != 0 {
		p.Say("The target is stunned: %s to hit.", sheets.Signed(c.opening))
	}
	total, hits, err := c.rollToHit(p, w, rounds)
	if err != nil {
		return err
	}
	damage, err := c.rollDamage(p, w, hits)
	if err != nil {
		return err
	}
	if p.Headline(sheets.Bad, "%s: miss", w.Called()); hits > 0 {
		p.Headline(sheets.Good, "%s: %s for %d", w.Called(), sheets.Count(hits, "hit"), damage)
	}
	p.Report("total", sheets.WholeValue(total))
	p.Report("hits", sheets.WholeValue(hits))
	p.Report("damage", sheets.WholeValue(damage))
	w.Spend(p, rounds)
	return nil
}

func (c assault) rollToHit(p *sheets.Play, w *weapon, rounds int) (total, hits int, err error) {
	check, alwaysMisses := c.aim(p.Args)
	if alwaysMisses {
		p.Say("%s misses: a kid who is not braced cannot hold a burst of rifle rounds.", c.who())
		return 0, 0, nil
	}
	if check, err = check.Roll(p.Dice, w.Called()+" to hit"); err != nil {
		return 0, 0, err
	}
	if !check.Passed() {
		p.Say("%s misses: %s.", c.who(), check)
		return check.Total(), 0, nil
	}
	p.Say("%s hits: %s.", c.who(), check)
	return check.Total(), max(1, weirdwars.BurstHits(check.Total(), check.DC, rounds)), nil
}

func (c *character) rollDamage(p *sheets.Play, w *weapon, hits int) (total int, err error) {
	if w.damage == "" {
		return 0, nil
	}
	notation := w.damage
	if strength := c.mod("str").Amount; w.melee && strength != 0 {
		notation += fmt.Sprintf("%+d", strength)
	}
	for range hits {
		rolled, err := p.Roll(notation, w.Called()+" damage")
		if err != nil {
			return 0, err
		}
		total += max(1, rolled.Total)
		p.Say("Damage %s.", rolled.AtLeast(1))
		p.Inflict(max(1, rolled.Total), sheets.Given{"modern": strconv.FormatBool(!w.melee), "pv": strconv.Itoa(c.Effects.ModifiedInRow(w, "weapons.pv", w.pv.N))})
	}
	if hits > 1 {
		p.Say("That is %d hits, for %d in all.", hits, total)
	}
	return total, nil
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

func (c *character) equip(p *sheets.Play) error {
	if own := c.book.house.Content().Entry("weapons", p.Text("item")); own != nil {
		c.weapons = append(c.weapons, blankWeapon)
		sheets.FillRow(&c.weapons[len(c.weapons)-1], own)
	} else {
		c.addWeapon(p.Text("item"))
	}
	p.Headline(sheets.Neutral, "Equip %s", p.Text("item"))
	p.Say("%s takes up the %s.", c.who(), p.Text("item"))
	return nil
}

func (c *character) addWeapon(name string) {
	i := slices.IndexFunc(c.book.Weapons, func(entry weirdwars.Weapon) bool { return entry.Name == name })
	c.weapons = append(c.weapons, fromCatalog(c.book.Weapons[i]))
}
