package model

import (
	"maps"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/note"
	"traitsmith/rules/scene"
)

// All that reaches a player is made in this file and in playerstable.go. Each copy is built up from what a player may
// see, so whatever is not named there stays with the GM, a new field too.

// PlayersCopy is a character as its player may have it. It has the same values and attacks. It has no factions,
// since a secret cult is one too, and no links, since [[The traitor|a friend]] names a secret.
func PlayersCopy(sheet *rules.Sheet) *character.Build {
	b := sheet.Build
	rs := sheet.Rules
	copied := &character.Build{
		System: b.System, Edition: b.Edition, Identity: b.Identity, SentCopy: b.SentCopy,
		Name: b.Name, Portrait: b.Portrait, Notes: note.WithoutLinks(b.Notes),
		Stage: b.Stage, Unlimited: b.Unlimited, StatBlock: b.StatBlock, StandIn: b.StandIn,
		Roles: b.Roles, Scores: b.Scores, Set: b.Set, Lost: b.Lost, Money: b.Money,
		Details:     keepKeys(b.Details, func(id string) bool { return rs.Details.Get(id) != nil }),
		Traits:      copyEach(b.Traits, playersTrait),
		Skills:      copyEach(b.Skills, playersSkill),
		Items:       copyEach(b.Items, func(item character.Item) character.Item { return playersItem(rs, item) }),
		Waivers:     copyEach(b.Waivers, playersWaiver),
		Adjustments: copyEach(b.Adjustments, playersAdjustment),
		Log:         copyEach(b.Log, playersMove),
		Growth:      copyEach(b.Growth, playersMove),
		Ties:        playersTies(b.Ties),
		History:     playersHistory(b.History),
	}
	if line := b.Line; line != nil {
		copied.Line = &character.SetLine{Attack: line.Attack, Defence: line.Defence, Damage: line.Damage}
	}
	rs.Needs(b).PutIn(copied)
	return copied.Clone()
}

// PlayersSheet is a player's copy, evaluated.
func PlayersSheet(sheet *rules.Sheet) *rules.Sheet { return sheet.Rules.Evaluate(PlayersCopy(sheet)) }

func playersTrait(t character.Trait) character.Trait {
	return character.Trait{ID: t.ID, Level: t.Level, Skill: t.Skill, Detail: t.Detail, Magical: t.Magical,
		Marked: t.Marked, Since: t.Since, UnmarkedAt: t.UnmarkedAt, Unearned: t.Unearned}
}

func playersSkill(s character.Skill) character.Skill {
	return character.Skill{
		ID:      s.ID,
		Name:    s.Name,
		Level:   s.Level,
		Detail:  s.Detail,
		Rate:    s.Rate,
		Related: s.Related,
		Attack:  s.Attack,
	}
}

func playersItem(rs *rules.RuleSet, item character.Item) character.Item {
	copied := character.Item{List: item.List, From: item.From, ID: item.ID, Name: item.Name, Quantity: item.Quantity,
		Fields: keepKeys(item.Fields, func(column string) bool { return rs.HasColumn(&item, column) })}
	if l := item.Line; l != nil {
		copied.Line = &character.WrittenLine{Attack: l.Attack, Defence: l.Defence, Damage: l.Damage, Ranged: l.Ranged}
	}
	return copied
}

func playersWaiver(w character.Waiver) character.Waiver {
	return character.Waiver{Code: w.Code, About: w.About, Reason: unlessSecret(w.Secret, w.Reason)}
}

func playersAdjustment(a character.Adjustment) character.Adjustment {
	return character.Adjustment{Value: a.Value, Amount: a.Amount, Reason: unlessSecret(a.Secret, a.Reason)}
}

func playersMove(m character.Move) character.Move {
	return character.Move{Step: m.Step, Choice: m.Choice, Dice: m.Dice, Typed: m.Typed, Scores: m.Scores, Says: m.Says}
}

func playersTies(ties []character.Tie) (open []character.Tie) {
	plain := note.WithoutLinks
	for _, tie := range ties {
		if !tie.Secret {
			open = append(open, character.Tie{Kind: plain(tie.Kind), To: plain(tie.To), Remark: plain(tie.Remark)})
		}
	}
	return open
}

// playersHistory has no reasons. They are the GM's own record, and may be the title of a scene.
func playersHistory(history []character.Event) (events []character.Event) {
	for _, e := range history {
		if e.Kind.IsKnown() {
			events = append(events, character.Event{Date: e.Date, Kind: e.Kind, ID: e.ID, Detail: e.Detail,
				From: e.From, To: e.To, Amount: e.Amount})
		}
	}
	return events
}

// PlayersScene is a scene as the players may have it: the notes that are not secret, and their own characters as they
// now stand. The title and the names of the sides and the foes could all give away what is to come.
func PlayersScene(s *scene.Scene) *scene.Scene {
	var members []scene.Member
	var now scene.Event
	for _, place := range s.LikelyOrder() {
		m, _ := s.Member(place.Who)
		if m.Side != scene.Party || !IsPlayersMember(m) { // a foe may be a hero's double, or a former hero
			continue
		}
		fighter := s.Fighter(m.ID)
		b := PlayersCopy(m.Sheet)
		b.Lost = fighter.Lost
		members = append(members, scene.Member{ID: m.ID, Main: m.Main, Sheet: s.Rules.Evaluate(b)})
		now.Order = append(now.Order, scene.Place{Who: m.ID, Initiative: place.Initiative})
		if fate := s.FateOf(m.ID); fate != "" {
			now.Changes = append(now.Changes, scene.Leaving(m.ID, fate))
		}
		for _, c := range fighter.Conditions {
			condition := fight.Condition{ID: c.ID, Name: c.Name, Rounds: c.Rounds, Level: c.Level, Weapon: c.Weapon,
				Attack: c.Attack, Defence: c.Defence, Damage: c.Damage, Values: c.Values}
			now.Changes = append(now.Changes, scene.Change{Who: m.ID, Gains: &condition})
		}
	}
	return scene.New(s.Rules).Try(func(copied *scene.Scene) {
		copied.Title = "For the players"
		copied.Sides = []string{"The party"}
		copied.Notes = note.WithoutLinks(s.Notes)
		if !s.IsFight() {
			copied.Activity = scene.Talk // so that it has no initiative; a chase or a search could be a surprise
		}
		copied.Members = members
	}).Record(now)
}

// GMsScene is a scene as the GM prints it. The players' own characters are their copies, since those pages are handed
// out.
func GMsScene(s *scene.Scene) *scene.Scene {
	return s.Try(func(s *scene.Scene) {
		for i, m := range s.Members {
			if IsPlayersMember(m) {
				s.Members[i].Sheet = PlayersSheet(m.Sheet)
			}
		}
	})
}

func copyEach[T any](all []T, copyOf func(T) T) (copies []T) {
	for _, one := range all {
		copies = append(copies, copyOf(one))
	}
	return copies
}

func keepKeys(texts map[string]string, wanted func(key string) bool) map[string]string {
	kept := maps.Clone(texts)
	maps.DeleteFunc(kept, func(key, _ string) bool { return !wanted(key) })
	return kept
}

func unlessSecret(secret bool, reason string) string {
	if secret {
		return ""
	}
	return reason
}
