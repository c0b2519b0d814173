package ghostlight.slots.facts.figures;

import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.slots.facts.figures.Figure.Trait;
import ghostlight.slots.facts.odds.Odds;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.prose.Matches;
import ghostlight.slots.facts.prose.Rarity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Links a figure to the later one that gives the same thing another value. */
public final class Figures {
    private static final Odds<FigureSign> FITTED = Odds.fitted(FigureSign.class);

    /** Another statement of the best match's value goes with it if it is nearly as likely. */
    private static final double COPY_MARGIN = 0.4;

    private final Rarity rarity;
    private final Odds<FigureSign> odds;
    private final FigureJudge judge;
    private final FigureIndex index = new FigureIndex();
    private final List<Replacement> replacements = new ArrayList<>();

    private record Replacement(Said<Figure> newer, Said<Figure> older, double chance) {}

    private Figures(Rarity rarity, Odds<FigureSign> odds) {
        this.rarity = rarity;
        this.odds = odds;
        judge = new FigureJudge(rarity);
    }

    public static List<Link> link(List<Said<Figure>> figures, Rarity rarity) {
        return link(figures, rarity, FITTED);
    }

    public static List<Link> link(List<Said<Figure>> figures, Rarity rarity, Odds<FigureSign> odds) {
        Figures linker = new Figures(rarity, odds);
        figures.stream()
                .filter(Figures::isAboutAPerson)
                .sorted(Said.oldestFirst())
                .forEach(linker::add);
        return linker.links();
    }

    /** The fitted odds of any two figures, however unlike the rules find them. */
    public static double chanceOf(Said<Figure> newer, Said<Figure> older, Rarity rarity) {
        double fit = new FigureJudge(rarity).fit(newer, older);
        return FITTED.chanceOf(newer, older, FigurePair.signsOf(newer, older, fit, rarity));
    }

    /** A fix must not put "三次" into an English line, so no value is swapped in a history that changes its language. */
    private List<Link> links() {
        Set<Figure> inTwoLanguages = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Replacement> backwards = new ArrayList<>(replacements);
        Collections.reverse(backwards);
        for (List<Replacement> pass : List.of(replacements, backwards)) {
            for (Replacement replacement : pass) {
                Figure newer = replacement.newer().what();
                Figure older = replacement.older().what();
                if (newer.is(Trait.IN_CHINESE) != older.is(Trait.IN_CHINESE)
                        || inTwoLanguages.contains(newer)
                        || inTwoLanguages.contains(older)) {
                    Collections.addAll(inTwoLanguages, newer, older);
                }
            }
        }
        return replacements.parallelStream()
                .map(replacement -> linkOf(
                        replacement,
                        !inTwoLanguages.contains(replacement.older().what())))
                .toList();
    }

    /** Working notes are full of numbers that have the same words around them and nothing to do with each other. */
    private static boolean isAboutAPerson(Said<Figure> said) {
        return said.memory().form() == Form.RECORD
                || (said.what().is(Trait.STANDING) && said.what().is(Trait.PERSONAL));
    }

    private void add(Said<Figure> newer) {
        Figure figure = newer.what();

        if (Succession.mayReplaceAny(figure) || isRecordedState(newer)) {
            List<Matches.Match<Said<Figure>>> matches = likeliest(newer, index.candidatesFor(figure));
            for (Matches.Match<Said<Figure>> match : matches) {
                if (match.item()
                        .what()
                        .amount()
                        .equals(matches.get(0).item().what().amount())) {
                    index.remove(match.item());
                    replacements.add(new Replacement(newer, match.item(), match.score()));
                }
            }
        }
        index.add(newer);
    }

    /** A figure that only repeats an earlier one replaces nothing that it fits less well. */
    private List<Matches.Match<Said<Figure>>> likeliest(Said<Figure> newer, List<Said<Figure>> candidates) {
        List<Said<Figure>> others = new ArrayList<>();
        double asRepeat = 0;
        for (Said<Figure> older : candidates) {
            if (newer.what().repeats(older.what())) {
                asRepeat = Math.max(asRepeat, judge.fit(newer, older));
            } else {
                others.add(older);
            }
        }
        double fitToBeat = asRepeat >= FigureJudge.MIN_FIT ? asRepeat : -1;
        return Matches.best(others, older -> chanceOf(newer, older, fitToBeat), Odds.SURE_ENOUGH, COPY_MARGIN);
    }

    private double chanceOf(Said<Figure> newer, Said<Figure> older, double fitToBeat) {
        double fit = judge.fit(newer, older);
        boolean worthWeighing = fit > fitToBeat && (fit >= FigureJudge.MIN_FIT || mayBeOneInOtherWords(newer, older));
        return worthWeighing ? odds.chanceOf(newer, older, FigurePair.signsOf(newer, older, fit, rarity)) : 0;
    }

    /** People word their own figures too freely for the rules, so there the odds may link what the rules would not. */
    private boolean mayBeOneInOtherWords(Said<Figure> newer, Said<Figure> older) {
        Naming now = newer.what().naming();
        Naming was = older.what().naming();
        boolean oneCompound =
                newer.what().is(Trait.FIRST_PERSON) && now.subject().sharedWith(was.subject()) > 1;
        return isRecordedState(newer)
                && isRecordedState(older)
                && now.touches(was)
                && Succession.leavesRoomFor(newer, older)
                && (newer.what().changes() || oneCompound || !judge.areOneWordApart(now, was));
    }

    private static boolean isRecordedState(Said<Figure> said) {
        return said.memory().form() == Form.RECORD && !said.what().is(Trait.EPISODE);
    }

    private static Link linkOf(Replacement replacement, boolean swappable) {
        Said<Figure> newer = replacement.newer();
        Said<Figure> older = replacement.older();
        String key = newer.what().changes() ? "facts.revised" : "facts.restated";
        Message reason = Message.of(
                key,
                Gap.in(older),
                older.what().written().value(),
                newer.what().written().value());
        return Link.inferred(
                claimOf(newer, swappable),
                claimOf(older, swappable),
                Relation.SUPERSEDES,
                replacement.chance(),
                reason);
    }

    public static Claim claimOf(Said<Figure> said) {
        return claimOf(said, true);
    }

    private static Claim claimOf(Said<Figure> said, boolean swappable) {
        Figure figure = said.what();
        Figure.Written written = figure.written();

        Figure.Former former = figure.former();
        return new Claim(
                said.memory().id(),
                written.clause(),
                FigureSlots.of(said),
                written.value(),
                swappable && figure.is(Trait.STANDING) && former == null ? written.span() : null,
                former == null ? null : former.value(),
                false,
                said.memory().time());
    }
}
