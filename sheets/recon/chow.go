package recon

import (
	"fmt"
	"slices"

	"muster/rules/dice"
	"muster/rules/recon"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	kindArg   = rule.Choice[recon.RationKind](rationKindSpec)
	coldArg   = rule.Flag(sheets.Flag("cold", "Eat it cold").Or("false"))
	rationArg = rule.Row(sheets.RowOf("rations", "ration", "Ration").Or("1"))
)

// The keys of the arguments that pickArg makes.
const (
	keyPickMain    = "pick_main"
	keyPickDessert = "pick_dessert"
)

var chowRules = rule.Rules[*soldier]{
	{
		Key:     actionIssue,
		Label:   "Draw a ration",
		Help:    "Rolls a ration's main and dessert, and packs it.",
		ArgsFor: func(s *soldier) []sheets.Spec { return s.book().issueArgs },
		Run:     (*soldier).issue,
	},
	{
		Key:     actionEat,
		Label:   "Eat",
		Help:    "Eats a packed ration. An LRP takes 1.5 pints of water, and may be spoiled.",
		Args:    []sheets.Spec{rationArg.Spec, coldArg.Spec},
		Allowed: (*soldier).canEatPacked,
		Run:     (*soldier).eatPacked,
	},
	{
		Key:     actionChow,
		Label:   "Chow",
		Help:    "Draws a ration and eats it.",
		ArgsFor: func(s *soldier) []sheets.Spec { return s.book().chowArgs },
		Allowed: (*soldier).canChow,
		Run:     (*soldier).chow,
	},
}

// pickArg is the choice among a table's items, which Play.Choose reads or asks for.
func pickArg(key string, table dice.Table) sheets.Spec {
	return sheets.Choice(key, table.Label, sheets.Options(table.Items()...)...).Explained(`Used on a roll of "pick any".`)
}

func (s *soldier) issue(p *sheets.Play) error {
	drawn, err := s.drawRation(p)
	if err != nil {
		return err
	}
	p.Headline(sheets.Neutral, "Packed: %s", drawn.dishes())
	s.rations = append(s.rations, drawn)
	return nil
}

func (s *soldier) canChow(args sheets.Args) error { return s.canEat(args, kindArg.Of(args)) }

func (s *soldier) chow(p *sheets.Play) error {
	drawn, err := s.drawRation(p)
	if err != nil {
		return err
	}
	return s.eat(p, drawn)
}

func (s *soldier) canEatPacked(args sheets.Args) error {
	return s.canEat(args, s.rations[rationArg.Of(args)].kind)
}

func (s *soldier) eatPacked(p *sheets.Play) error {
	i := rationArg.Of(p)
	packed := s.rations[i]
	s.rations = slices.Delete(s.rations, i, i+1)
	p.Say("%s opens %s.", s.who(), packed.dishes())
	packed.report(p)
	return s.eat(p, packed)
}

func (s *soldier) drawRation(p *sheets.Play) (ration, error) {
	drawn := ration{kind: kindArg.Of(p)}
	mainTable, dessertTable := s.book().MCIMain, s.book().MCIDessert
	switch drawn.kind {
	case recon.Rice:
		drawn.main = "Rice"
		p.Say("%s draws a rice ration.", s.who())
		drawn.report(p)
		return drawn, nil
	case recon.LRP:
		mainTable, dessertTable = s.book().LRPMain, s.book().LRPDessert
	default:
	}
	main, err := s.drawItem(p, mainTable, keyPickMain)
	if err != nil {
		return ration{}, err
	}
	dessert, err := s.drawItem(p, dessertTable, keyPickDessert)
	if err != nil {
		return ration{}, err
	}
	drawn.main, drawn.dessert = main.Item, dessert.Item
	p.Say("%s draws %s and %s.", s.who(), main, dessert)
	drawn.report(p)
	return drawn, nil
}

func (s *soldier) drawItem(p *sheets.Play, table dice.Table, pickKey string) (dice.Draw, error) {
	draw, err := p.Dice.Draw(table)
	if err != nil || draw.Item != dice.PickAny {
		return draw, err
	}
	prompt := fmt.Sprintf("Rolled %d: pick any.", draw.Faces[len(draw.Faces)-1])
	draw.Item, err = p.Choose(prompt, pickArg(pickKey, table), s.tastes.Pick(table.Items()))
	return draw, err
}

func (s *soldier) canEat(args sheets.Args, kind recon.RationKind) error {
	if kind == recon.LRP && s.water.Known && s.water.N < recon.LRPWater {
		return fmt.Errorf("an LRP needs %v pints of water, and %s has %v", recon.LRPWater, s.Who("the soldier"), s.water.N)
	}
	return s.isAwake(args)
}

func (s *soldier) eat(p *sheets.Play, meal ration) error {
	_, err := s.eatIfSound(p, meal, coldArg.Of(p))
	return err
}

func (s *soldier) eatIfSound(p *sheets.Play, meal ration, cold bool) (eaten bool, err error) {
	p.Report("spoiled", sheets.FlagValue(false))
	if meal.kind == recon.LRP {
		edible, err := s.openLRP(p)
		if err != nil || !edible {
			return false, err
		}
	}
	before := s.morale()
	s.Effects.End(p, recon.EventDespised, recon.EventCold)
	dishes := []string{meal.main, meal.dessert}
	if slices.ContainsFunc(dishes, s.tastes.Likes) {
		s.applyRow(p, recon.EventFavorite)
	}
	if slices.ContainsFunc(dishes, s.tastes.Loathes) {
		s.applyRow(p, recon.EventDespised)
	}
	if cold {
		s.applyRow(p, recon.EventCold)
	}
	p.Headline(toneOf(s.morale()-before), "Chow: %s", meal.dishes())
	s.sayMorale(p)
	return true, nil
}

func (s *soldier) openLRP(p *sheets.Play) (edible bool, err error) {
	roll, spoiled, err := recon.OpenLRP(p.Dice)
	if err != nil {
		return false, err
	}
	if spoiled {
		p.Report("spoiled", sheets.FlagValue(true))
		p.Headline(sheets.Bad, "Spoiled ration")
		p.Say("It is spoiled (rolled %d), and is thrown away.", roll)
		return false, nil
	}
	p.Say("It is sound (rolled %d).", roll)
	if s.water.Known {
		s.water.N = sheets.DecimalValue(s.water.N - recon.LRPWater).Number
		p.Say("Pints of water left: %v.", s.water.N)
	}
	return true, nil
}

func (r *ration) dishes() string {
	if r.dessert == "" {
		return sheets.NameOr(r.main, "a ration")
	}
	return sheets.NameOr(r.main, "a ration") + ", " + r.dessert
}

func (r *ration) report(p *sheets.Play) {
	p.Report("main", sheets.TextValue(r.main))
	p.Report("dessert", sheets.TextValue(r.dessert))
}
