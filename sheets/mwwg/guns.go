package mwwg

import (
	"cmp"
	"errors"
	"fmt"

	"muster/rules/mwwg"
	"muster/sheets"
)

func (w *woman) gunActions() []sheets.Action {
	flag := func(key, label string) sheets.Spec { return sheets.Flag(key, label).Or("false") }
	return []sheets.Action{
		{
			Key: "equip", Label: "Equip", Help: "Adds a weapon from the catalog, loaded, with the rest of its ammunition in reserve.",
			Args: []sheets.Spec{sheets.Text("item", "Weapon", w.catalog()...).Needed()}, Run: w.equip,
		},
		{
			Key: "fire", Label: "Fire", Help: "Spends the shots, and rolls once with the Shoot skill for the gun's size.",
			Args: []sheets.Spec{
				sheets.WeaponArg, sheets.Whole("shots", "Shots").AtLeast(1).Or("1"), sheets.ModifierArg,
				sheets.Whole("targets", "Targets in the hex").AtLeast(1).AtMost(100).Or("1"),
				sheets.Choice("missile", "Missile", w.book.missiles...), flag("aim", "Aimed"), flag("both", "Both barrels"),
				flag("vehicle", "At a vehicle"), flag("demonic", "At the demonic"), flag("sun_sensitive", "At what sunlight harms"),
			},
			Allowed: w.canFire, Chance: chanceOf(func(args sheets.Args) int { return w.aim(args).target }), Run: w.fire,
		},
		{
			Key: "fire_two", Label: "Two guns", Help: "Takes both actions, and fires two identical guns once each at one target.",
			Args:    []sheets.Spec{sheets.RowOf("weapons", "weapon", "Weapon"), sheets.ModifierArg},
			Allowed: func(args sheets.Args) error { _, err := w.pairUp(args); return err },
			Chance:  chanceOf(func(args sheets.Args) int { pair, _ := w.pairUp(args); return pair.target }), Run: w.fireTwo,
		},
		sheets.ReloadAction(func(row int) *sheets.Weapon { return &w.weapons[row].Weapon }, w.canReload),
		{
			Key: "recharge", Label: "Recharge", Help: "A Sun Gun fills in 2 hours of sun, or in part in less.",
			Args: []sheets.Spec{sheets.WeaponArg, sheets.Whole("minutes", "Minutes of sun").AtLeast(0).Needed()}, Allowed: w.canRecharge, Run: w.recharge,
		},
	}
}

func (w *woman) catalog() []sheets.Option {
	return w.book.house.Content().Offer("weapons", w.book.guns)
}

func (w *woman) equip(p *sheets.Play) error {
	listed, found := w.book.Gun(p.Text("item"))
	gun := fromCatalog(listed)
	if own := w.book.house.Content().Entry("weapons", cmp.Or(listed.Name, p.Text("item"))); own != nil {
		gun = blankWeapon
		sheets.FillRow(&gun, own)
	} else if !found {
		return fmt.Errorf("the catalog has no %q%s", p.Text("item"), sheets.Suggest(p.Text("item"), sheets.Spec{Options: w.catalog()}.OptionKeys()))
	}
	w.weapons = append(w.weapons, gun)
	p.Headline(sheets.Neutral, "Equip %s", gun.Name)
	p.Say("%s takes up the %s, with %d loaded and %d in reserve.", w.who(), gun.Name, gun.Loaded.N, gun.Reserve.N)
	return nil
}

func (w *woman) canReload(args sheets.Args) error {
	if args.Has("weapon") && w.weapons[args.Row("weapon")].belt {
		return errors.New("a belt never reloads")
	}
	return w.canAct(args)
}

func (w *woman) canRecharge(args sheets.Args) error {
	if args.Has("weapon") && !w.weapons[args.Row("weapon")].is(mwwg.Sun) {
		return fmt.Errorf("%s does not recharge in the sun", w.weapons[args.Row("weapon")].Called())
	}
	return nil
}

func (w *woman) recharge(p *sheets.Play) error {
	gun := &w.weapons[p.Row("weapon")]
	gun.Loaded = sheets.Some(max(gun.Loaded.N, min(gun.Magazine.N, gun.Loaded.N+mwwg.Recharged(gun.Magazine.N, p.Int("minutes")))))
	p.Say("After %s of sun, %s holds %d.", sheets.Count(p.Int("minutes"), "minute"), gun.Called(), gun.Loaded.N)
	return nil
}

// A pair is two identical guns, ready to fire.
type pair struct {
	guns   [2]*weapon
	target int
}

// pairUp finds the twin of the chosen gun or, if none is chosen, the first two that match.
func (w *woman) pairUp(args sheets.Args) (pair, error) {
	for i := range w.weapons {
		for j := range w.weapons {
			chosen := !args.Has("weapon") || i == args.Row("weapon")
			if chosen && i != j && sheets.SameName(w.weapons[i].Name, w.weapons[j].Name) {
				return w.ready(args, &w.weapons[i], &w.weapons[j])
			}
		}
	}
	return pair{}, errors.New("it takes two identical guns")
}

func (w *woman) ready(args sheets.Args, first, second *weapon) (pair, error) {
	skill := w.shootingSkill(mwwg.TwoGunsSkill)
	penalty, err := mwwg.TwoGunsPenalty(mwwg.Size(first.size), mwwg.Pairing(first.twoGuns), w.levelOf(skill))
	if err != nil {
		return pair{}, fmt.Errorf("%s cannot be fired as a pair: %w", first.Called(), err)
	}
	ready := pair{[2]*weapon{first, second}, w.skillTarget(skill).Int() + penalty + args.Int("modifier")}
	return ready, cmp.Or(w.canUse(args, skill), first.CanSpend(1), second.CanSpend(1))
}

func (w *woman) fireTwo(p *sheets.Play) error {
	pair, err := w.pairUp(p.Args)
	if err != nil {
		return err
	}
	shot := w.load(pair.guns[0], sheets.Args{})
	shot.target, shot.pair = pair.target, true
	hits, err := w.shoot(p, shot, 2)
	p.Report("damage", sheets.WholeValue(hits*shot.damage))
	for _, gun := range pair.guns {
		gun.Take(1)
	}
	if pair.guns[0].Counted() {
		p.Say("The guns have %d and %d left.", pair.guns[0].Loaded.N, pair.guns[1].Loaded.N)
	}
	return err
}
