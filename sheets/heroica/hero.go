package heroica

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/rules/heroica"
	"muster/sheets"
)

type hero struct {
	sheets.Base
	health, strength     sheets.Maybe[int]
	gold, wishes, damage int
	items                []string // never changed in place: copies share it
}

var (
	healthSpec   = sheets.Whole("health", "Health").AtLeast(0)
	strengthSpec = sheets.Whole("strength", "Strength").Abbreviated("Str").AtLeast(0)
	potions      = sheets.Options("Life Potion", "Invisibility Potion")
	statuses     = sheets.UnitStatuses("Wounded", "Down")
)

func (h *hero) Copy() sheets.Character { return new(*h) }
func (h *hero) Lists() []sheets.List   { return nil }
func (h *hero) Warnings() []string     { return nil }
func (h *hero) Summary() string        { return strings.Join(h.items, ", ") }
func (h *hero) who() string            { return h.Who("The hero") }

func (h *hero) Fields() []sheets.Field {
	return []sheets.Field{
		healthSpec.At(&h.health), strengthSpec.At(&h.strength), sheets.Whole("gold", "Gold").AtLeast(0).At(&h.gold),
		sheets.Words("items", "Items", potions...).At(&h.items), sheets.Whole("wishes", "Wishes").AtLeast(0).AtMost(heroica.LampWishes).At(&h.wishes),
		sheets.Whole("wounds.damage", "Damage taken").AtLeast(0).At(&h.damage),
	}
}

func (h *hero) pool() sheets.Pool {
	return sheets.Pool{Spec: healthSpec, Full: h.health, Lost: &h.damage, LostAs: "damage", Effects: h.Effects}
}

func (h *hero) Derived() []sheets.Cell {
	lamp := sheets.Cell{Spec: sheets.Flag("lamp", "Has the lamp"), Value: sheets.FlagValue(h.wishes > 0)}
	return []sheets.Cell{h.pool().Cell(nil), lamp, h.StatusCell(statuses, h.pool().Status(statuses), "")}
}

// CanAct implements sheets.Actor. A hero who is down still has a turn, for what the box's rules allow.
func (h *hero) CanAct() error {
	if h.strength.Known && cmp.Or(h.StatusOverride, h.pool().Status(statuses)) == "down" {
		return fmt.Errorf("%s is down", h.who())
	}
	return nil
}

func (h *hero) Actions() []sheets.Action {
	byWishes := func(rule func(wishes int) error) func(sheets.Args) error {
		return func(sheets.Args) error { return rule(h.wishes) }
	}
	return append(h.pool().Actions(h.who()), h.EndTurn(h.who()),
		sheets.Action{Key: "take_lamp", Label: "Take the lamp", Help: "Gives 3 wishes, which never refill.", Allowed: byWishes(heroica.CanTakeLamp), Run: h.takeLamp},
		sheets.Action{
			Key: "wish", Label: "Wish", Help: "Spends a wish. The lamp goes with the last.", Allowed: byWishes(heroica.CanWish), Run: h.wish,
			Args: []sheets.Spec{sheets.Choice("for", "For",
				sheets.Option{Key: "gold", Label: "Gold", Detail: "+1"}, sheets.Option{Key: "item", Label: "An item", Detail: "single-use, used at once"},
				sheets.Option{Key: "reroll", Label: "A re-roll", Detail: "when this set is played alone"},
			).Needed(), sheets.Text("item", "Which item", potions...)},
		},
		sheets.Action{Key: "sell_lamp", Label: "Sell the lamp", Help: "Gives 2 gold, and only with all 3 wishes left.", Allowed: byWishes(heroica.CanSellLamp), Run: h.sellLamp},
		sheets.Action{Key: "pick_up", Label: "Pick up", Help: "Adds an item to the pack.", Args: []sheets.Spec{sheets.Text("item", "Item", potions...).Needed()}, Run: h.pickUp},
		sheets.Action{
			Key: "use", Label: "Use", Help: "Uses up an item. What it does is in the box's rules.", Allowed: h.hasItems, Run: h.use,
			Args: []sheets.Spec{sheets.Choice("item", "Item", sheets.Options(h.items...)...).Needed()},
		},
	)
}

func (h *hero) takeLamp(p *sheets.Play) error {
	h.wishes = heroica.LampWishes
	p.Headline(sheets.Good, "Takes the Genie's Lamp")
	p.Say("%s has %d wishes.", h.who(), h.wishes)
	return nil
}

func (h *hero) wish(p *sheets.Play) error {
	granted := "a re-roll"
	switch p.Text("for") {
	case "gold":
		h.gold += heroica.WishedGold
		granted = fmt.Sprintf("gold, and now has %d", h.gold)
	case "item":
		granted = sheets.NameOr(p.Text("item"), "a single-use item") + ", which is used at once"
	}
	h.wishes--
	if p.Say("%s wishes for %s.", h.who(), granted); h.wishes == 0 {
		p.Say("That was the last wish, and the lamp is gone.")
	}
	p.Report("wishes", sheets.WholeValue(h.wishes))
	return nil
}

func (h *hero) sellLamp(p *sheets.Play) error {
	h.wishes, h.gold = 0, h.gold+heroica.LampPrice
	p.Say("%s sells the lamp, and now has %d gold.", h.who(), h.gold)
	return nil
}

func (h *hero) pickUp(p *sheets.Play) error {
	sheets.Give(h, "items", strings.Join(append(slices.Clip(h.items), p.Text("item")), ","))
	p.Say("%s picks up %s.", h.who(), p.Text("item"))
	return nil
}

func (h *hero) hasItems(sheets.Args) error {
	if len(h.items) == 0 {
		return errors.New("the pack is empty")
	}
	return nil
}

func (h *hero) use(p *sheets.Play) error {
	i := slices.Index(h.items, p.Text("item"))
	h.items = slices.Delete(slices.Clone(h.items), i, i+1)
	p.Say("%s uses %s.", h.who(), p.Text("item"))
	return nil
}

// Randomize implements sheets.Character.
func (h *hero) Randomize(r *sheets.Randomizer) {
	sheets.Fill(r, "name", &h.Name, sheets.One(r, "Hero", []string{"Barbarian", "Wizard"}))
	sheets.Offer(h, "health", "4")
}
