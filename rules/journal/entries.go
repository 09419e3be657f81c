package journal

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/note"
	"traitsmith/rules/party"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// OfRemark is the GM's own words, which may hold links. They go into the box for the players only if the GM says so.
func OfRemark(date, remark string, isForPlayers bool) Entry {
	if isForPlayers {
		return Entry{Date: date, ForPlayers: []string{remark}}
	}
	return Entry{Date: date, ForGM: []string{remark}}
}

// OfStep tells of a step of the party. Its reason is the GM's, as it is in the characters' histories.
func OfStep(step party.Step, on party.Occasion, isKnownToAll bool) Entry {
	says := note.Escaped(step.Says)
	entry := Entry{Date: on.Date}
	if isKnownToAll {
		entry.ForPlayers = []string{says}
	}
	if on.Reason != "" {
		entry.ForGM = []string{says + " The reason: " + note.Escaped(on.Reason)}
	} else if !isKnownToAll {
		entry.ForGM = []string{says}
	}
	return entry
}

// OfAward tells of an award to one character. It is the GM's, since the other players may not know of it.
func OfAward(to *rules.Sheet, award character.Event) Entry {
	says := fmt.Sprintf("%s %s for %s.", to.Rules.Budgets.Name(award.ID), words.Signed(award.Amount), to.Build.Title())
	return OfStep(party.Step{Says: says}, party.Occasion{Date: award.Date, Reason: award.Reason}, false)
}

// OfScene tells of a scene that has ended. isPlayers tells the players' own characters.
//
// The players get what a player's copy of the scene has, and what they have seen at the table. They get neither
// its title nor a foe's own name, since either could give away what they have yet to find out.
func OfScene(s *scene.Scene, isPlayers func(scene.Member) bool) Entry {
	entry := Entry{Date: s.Ending().Date, ForGM: []string{accountForGM(s)}}
	for _, event := range s.Log {
		if event.IsRemark {
			entry.ForGM = append(entry.ForGM, event.Says)
		}
	}
	if account := sentences(note.Escaped(firstSentence(s.Notes)), fightForPlayers(s, isPlayers)); account != "" {
		entry.ForPlayers = []string{account}
	}
	if ending := s.Ending(); ending.Amount != 0 {
		const pattern = "%s %s for each character in the party."
		award := fmt.Sprintf(pattern, s.Rules.Budgets.Name(ending.Budget), words.Signed(ending.Amount))
		entry.ForPlayers = append(entry.ForPlayers, note.Escaped(award))
	}
	goesToOthers := slices.ContainsFunc(s.Ending().Loot, func(taken scene.Taken) bool {
		taker, isInCast := s.Member(taken.Who)
		return !isInCast || taker.IsHidden || !isPlayers(taker)
	})
	if loot := note.Escaped(sentences(s.LootTaken()...)); goesToOthers {
		entry.ForGM = append(entry.ForGM, loot)
	} else if loot != "" {
		entry.ForPlayers = append(entry.ForPlayers, loot)
	}
	return entry
}

var sentenceEnd = words.Pattern(`[.!?]["”’]?(\s|$)|\n`)

// firstSentence says where a scene is, as its notes for the players usually begin with that.
func firstSentence(notes string) string {
	text := strings.TrimSpace(note.WithoutLinks(notes))
	if end := sentenceEnd().FindStringIndex(text); end != nil {
		text = strings.TrimSpace(text[:end[1]])
	}
	if text != "" && !sentenceEnd().MatchString(text) {
		return text + "."
	}
	return text
}

func sentences(all ...string) string { return strings.Join(slices.DeleteFunc(all, words.IsBlank), " ") }

func accountForGM(s *scene.Scene) string {
	played := "Played " + note.LinkTo(s.Name())
	if words.IsBlank(s.Title) {
		played = "Played a scene"
	}
	if others := s.List(slices.DeleteFunc(slices.Clone(s.Members), isOfParty)); others != "" {
		played += ", with " + note.Escaped(others)
	}
	if s.Round() == 0 {
		return played + "."
	}
	lasted := fmt.Sprintf("The fight ended in round %d%s.", s.Round(), outcome(s, "the party "))
	return sentences(played+".", lasted, note.Escaped(s.Fates()))
}

func isOfParty(m scene.Member) bool { return m.Side == scene.Party }

// outcome ends a sentence, if the fight was decided.
func outcome(s *scene.Scene, subject string) string {
	switch {
	case !s.IsDecided():
		return ""
	case slices.Contains(s.Standing(), scene.Party):
		return ", and " + subject + "won"
	}
	return ", and " + subject + "lost"
}

func fightForPlayers(s *scene.Scene, isPlayers func(scene.Member) bool) string {
	if s.Round() == 0 {
		return ""
	}
	var foes, dead []string
	unnamed := 0
	for _, m := range s.Members {
		switch {
		case m.IsHidden || !s.HasEntered(m.ID) || s.FateOf(m.ID) == scene.Aside:
		case isOfParty(m):
			if isPlayers(m) && s.FateOf(m.ID) == scene.Dead {
				dead = append(dead, m.Name()+" died.")
			}
		case words.IsBlank(m.Alias) || slices.Contains(foes, m.Alias):
			unnamed++
		default:
			foes = append(foes, m.Alias)
		}
	}
	if unnamed > 0 && foes != nil {
		foes = append(foes, words.Count(unnamed, "other foe"))
	} else if unnamed > 0 {
		foes = append(foes, words.Count(unnamed, "foe"))
	}
	fought := strings.TrimSpace("The party fought "+words.And(foes)) + outcome(s, "") + "."
	return note.Escaped(sentences(append([]string{fought}, dead...)...))
}
