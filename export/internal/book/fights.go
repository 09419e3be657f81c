package book

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/note"
	"traitsmith/rules/scene"
	"traitsmith/rules/threat"
	"traitsmith/rules/words"
)

// writeFight gives the odds that the scene's page shows.
func (g *gatherer) writeFight(ctx context.Context, p part) {
	s := p.scene
	if ground := s.Ground(); ground != "" {
		p.add(&note.Paragraph{Text: labelled("How the fight begins. ", ground)})
	}
	if !hasFoes(s) || !s.HasRule() {
		return
	}
	s = g.withParty(s)
	if len(s.On(scene.Party)) == 0 {
		p.addSection("Tactics", bullets(g.tacticsOf(p, s.Tactics(ctx)))...)
		g.warn("A fight is printed without odds, since it has only foes, and the campaign has no party to fight them.")
		return
	}
	result, err := s.Weigh(ctx, scene.Runs, scene.WeighingSeed)
	if err != nil {
		g.warn(fmt.Sprintf("“%s” is printed without its odds: %v.", words.Cut(s.Name(), 60), err))
		return
	}
	result.StandIn = result.StandIn && !g.hasSaidOurs // once is enough
	g.hasSaidOurs = g.hasSaidOurs || result.StandIn
	title := "Odds"
	if g.hasSeveralFights() { // since their own chapter gives lower ones
		title = "Odds for a fully rested party"
	}
	p.addSection(title, oddsOf(s, result)...)
	p.addSection("Tactics", bullets(g.tacticsOf(p, scene.ByMember(s, result.Tactics)))...)
}

func oddsOf(s *scene.Scene, result fight.Result) []note.Block {
	chance := result.Wins[scene.Party]
	difficulty := threat.Verdict(result)
	party := s.SideName(scene.Party)
	wins := fmt.Sprintf("%s. %s's chance to win is %s.", difficulty, party, words.WholePercent(chance))
	sentences := []string{fmt.Sprintf(" The fight lasts about %s.", words.Count(int(result.Rounds+0.5), "round"))}
	if cost := result.Costs[scene.Party].String(); cost != "" && !threat.IsHopeless(result) {
		sentences = append(sentences, "A win typically costs the party "+cost+".")
	}
	out := result.Out[scene.Party]
	if worst := slices.Max(out); worst >= 0.005 {
		name := s.On(scene.Party)[slices.Index(out, worst)].Name()
		const pattern = "%s is most at risk, and has a %s chance of being put out of the fight."
		sentences = append(sentences, fmt.Sprintf(pattern, name, words.WholePercent(worst)))
	}
	heroes := words.Few(namesOf(s.On(scene.Party)))
	remark := fmt.Sprintf("From %s simulated fights with %s.", words.Thousands(result.Runs), heroes)
	if result.StandIn {
		remark += " Traitsmith made up the weapons' numbers and some of the combat rules."
	}
	if omissions := result.Omissions(); omissions != "" {
		remark += " " + omissions
	}
	return []note.Block{
		&note.Paragraph{Text: labelled(wins, strings.Join(sentences, " "))},
		&note.Quote{Kind: SmallPrint, Title: plain(remark)},
	}
}

// tacticsOf names together those who fight alike.
func (g *gatherer) tacticsOf(p part, tactics map[scene.ID]fight.Tactics) (lines []note.Text) {
	var said []string
	doers := map[string][]scene.Member{}
	for _, m := range p.scene.Members {
		says := tactics[m.ID].String()
		if says == "" || g.byKey[g.keyOf(m, p.path)].isPlayers {
			continue
		}
		if doers[says] == nil {
			said = append(said, says)
		}
		doers[says] = append(doers[says], m)
	}
	for _, says := range said {
		lines = append(lines, labelled(whoOf(p.scene, doers[says])+": ", words.Cut(says, words.LongestSentence)))
	}
	return lines
}

// whoOf names some members, or their kind if they are all of it.
func whoOf(s *scene.Scene, members []scene.Member) string {
	kind := groupName(s, members[0])
	isOther := func(m scene.Member) bool { return groupName(s, m) != kind }
	all := slices.DeleteFunc(slices.Clone(s.Members), isOther)
	if len(members) > 1 && len(members) == len(all) && !slices.ContainsFunc(members, isOther) {
		return words.Capitalised(kind) + " (each)"
	}
	return words.And(namesOf(members))
}

func namesOf(members []scene.Member) (names []string) {
	for _, m := range members {
		names = append(names, m.Name())
	}
	return names
}
