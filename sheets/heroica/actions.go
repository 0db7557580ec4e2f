package heroica

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"muster/rules/heroica"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// The keys of the actions, by which buttons name them.
const (
	actionTakeLamp = "take_lamp"
	actionWish     = "wish"
	actionSellLamp = "sell_lamp"
	actionPickUp   = "pick_up"
	actionUse      = "use"
)

// A wish is one of the things that the lamp grants.
type wish string

const (
	forGold   wish = "gold"
	forItem   wish = "item"
	forReroll wish = "reroll"
)

var (
	wishArg = rule.Choice[wish](sheets.Choice("for", "For",
		sheets.Option{Key: string(forGold), Label: "Gold", Detail: "+1"},
		sheets.Option{Key: string(forItem), Label: "An item", Detail: "single-use, used at once"},
		sheets.Option{Key: string(forReroll), Label: "A re-roll", Detail: "when this set is played alone"},
	).Needed())
	wishedItemArg = rule.Text(sheets.Text("item", "Which item", potions...))
	foundItemArg  = rule.Text(sheets.Text("item", "Item", potions...).Needed())
	packedItemArg = rule.Choice[string](sheets.Choice("item", "Item").Needed())
	healsArg      = rule.Int(sheets.Whole("amount", "Health regained").AtLeast(0))
)

var allRules = slices.Concat(rule.ForPool((*hero).pool, (*hero).who), questRules)

var questRules = rule.Rules[*hero]{
	rule.Shared(sheets.ActionTurn, func(h *hero) sheets.Action { return h.EndTurn(h.who()) }),
	{
		Key:     actionTakeLamp,
		Label:   "Take the lamp",
		Help:    "Gives 3 wishes, which never refill.",
		Allowed: func(h *hero, _ sheets.Args) error { return cmp.Or(h.Stopped(), heroica.CanTakeLamp(h.wishes)) },
		Run:     (*hero).takeLamp,
	},
	{
		Key:     actionWish,
		Label:   "Wish",
		Help:    "Spends a wish. The lamp goes with the last.",
		Args:    []sheets.Spec{wishArg.Spec, wishedItemArg.Spec, healsArg.Spec},
		Allowed: func(h *hero, _ sheets.Args) error { return cmp.Or(h.Stopped(), heroica.CanWish(h.wishes)) },
		Run:     (*hero).wish,
	},
	{
		Key:     actionSellLamp,
		Label:   "Sell the lamp",
		Help:    "Gives 2 gold, and only with all 3 wishes left.",
		Allowed: func(h *hero, _ sheets.Args) error { return cmp.Or(h.Stopped(), heroica.CanSellLamp(h.wishes)) },
		Run:     (*hero).sellLamp,
	},
	{
		Key:     actionPickUp,
		Label:   "Pick up",
		Help:    "Adds an item to the pack.",
		Args:    []sheets.Spec{foundItemArg.Spec},
		Allowed: func(h *hero, _ sheets.Args) error { return h.Stopped() },
		Run:     (*hero).pickUp,
	},
	{
		Key:     actionUse,
		Label:   "Use",
		Help:    "Uses up an item. What it does is in the box's rules, and a Life Potion heals the amount given.",
		ArgsFor: (*hero).useArgs,
		Allowed: (*hero).canUse,
		Run:     (*hero).use,
	},
}

func (h *hero) Actions() []sheets.Action { return allRules.Actions(h) }

// Action returns one action without making the rest.
func (h *hero) Action(key string) (sheets.Action, bool) { return allRules.Action(h, key) }

func (h *hero) takeLamp(p *sheets.Play) error {
	h.wishes = heroica.LampWishes
	p.Headline(sheets.Good, "Takes the Genie's Lamp")
	p.Say("%s has %d wishes.", h.who(), h.wishes)
	return nil
}

func (h *hero) wish(p *sheets.Play) error {
	var item string
	switch wishArg.Of(p) {
	case forGold:
		h.gold += heroica.WishedGold
		p.Say("%s wishes for gold, and now has %d.", h.who(), h.gold)
	case forItem:
		item = wishedItemArg.Of(p)
		p.Say("%s wishes for %s, which is used at once.", h.who(), sheets.NameOr(item, "a single-use item"))
	case forReroll:
		p.Say("%s wishes for a re-roll.", h.who())
	}
	if err := h.takeEffect(p, item); err != nil {
		return err
	}
	h.wishes--
	if h.wishes == 0 {
		p.Say("That was the last wish, and the lamp is gone.")
	}
	p.Report("wishes", sheets.WholeValue(h.wishes))
	return nil
}

func (h *hero) sellLamp(p *sheets.Play) error {
	h.wishes = 0
	h.gold += heroica.LampPrice
	p.Say("%s sells the lamp, and now has %d gold.", h.who(), h.gold)
	return nil
}

func (h *hero) pickUp(p *sheets.Play) error {
	item := foundItemArg.Of(p)
	// Setting the field from text spells a known item as the list does.
	sheets.Give(h, "items", strings.Join(append(slices.Clip(h.items), item), ","))
	p.Say("%s picks up %s.", h.who(), item)
	return nil
}

func (h *hero) useArgs() []sheets.Spec {
	item := packedItemArg.Spec
	item.Options = sheets.Options(h.items...)
	return []sheets.Spec{item, healsArg.Spec}
}

func (h *hero) canUse(sheets.Args) error {
	if len(h.items) == 0 {
		return errors.New("the pack is empty")
	}
	return h.Stopped()
}

func (h *hero) use(p *sheets.Play) error {
	item := packedItemArg.Of(p)
	i := slices.Index(h.items, item)
	h.items = slices.Delete(slices.Clone(h.items), i, i+1)
	p.Say("%s uses %s.", h.who(), item)
	return h.takeEffect(p, item)
}

// takeEffect heals for a Life Potion. What any other item does is left to the table.
func (h *hero) takeEffect(p *sheets.Play, item string) error {
	if !sheets.SameName(item, lifePotion) {
		if healsArg.IsGiven(p) {
			return errors.New("only a Life Potion heals")
		}
		return nil
	}
	if !healsArg.IsGiven(p) {
		// The window asks. A command that gives no amount only uses the potion up.
		_, err := p.Choose("What a Life Potion heals is in the box's rules.", healsArg.Spec, "")
		return err
	}
	if err := h.pool().Filled(); err != nil {
		return err
	}
	healed := h.pool().Regain(healsArg.Of(p))
	p.Headline(sheets.Good, "Life Potion: heals %d", healed)
	p.Say("%s is at Health %d.", h.who(), h.pool().Now())
	p.Report("healed", sheets.WholeValue(healed))
	return nil
}
