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
import ghostlight.slots.facts.prose.TopicIndex;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Links a figure to the later one that gives the same thing another value. */
public final class Figures {
    private static final Odds<FigureSign> FITTED = Odds.fitted(FigureSign.class);

    /** Another statement of the best match's value goes with it if it is nearly as likely. */
    private static final double COPY_MARGIN = 0.4;

    private final Rarity rarity;
    private final Odds<FigureSign> odds;
    private final FigureJudge judge;
    private final Map<Measure.Dimension, TopicIndex<Said<Figure>>> indexes = new EnumMap<>(Measure.Dimension.class);
    private final List<Link> links = new ArrayList<>();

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
        return linker.links;
    }

    /** Working notes are full of numbers that have the same words around them and nothing to do with each other. */
    private static boolean isAboutAPerson(Said<Figure> said) {
        return said.memory().form() == Form.RECORD
                || (said.what().is(Trait.STANDING) && said.what().is(Trait.PERSONAL));
    }

    private void add(Said<Figure> newer) {
        Figure figure = newer.what();
        TopicIndex<Said<Figure>> index = indexes.computeIfAbsent(figure.dimension(), unused -> new TopicIndex<>());
        if (Succession.mayReplaceAny(figure) || isRecordedState(newer)) {
            List<Matches.Match<Said<Figure>>> matches =
                    likeliest(newer, index.candidates(figure.naming().context()));
            for (Matches.Match<Said<Figure>> match : matches) {
                if (match.item()
                        .what()
                        .amount()
                        .equals(matches.get(0).item().what().amount())) {
                    index.remove(match.item());
                    links.add(linkOf(newer, match.item(), match.score()));
                }
            }
        }
        index.add(newer, figure.naming().context());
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
        return isRecordedState(newer)
                && isRecordedState(older)
                && now.touches(was)
                && Succession.leavesRoomFor(newer, older)
                && (newer.what().changes() || !judge.areOneWordApart(now, was));
    }

    private static boolean isRecordedState(Said<Figure> said) {
        return said.memory().form() == Form.RECORD && !said.what().is(Trait.EPISODE);
    }

    private static Link linkOf(Said<Figure> newer, Said<Figure> older, double confidence) {
        Figure.Written was = older.what().written();
        Figure.Written now = newer.what().written();
        String key = newer.what().changes() ? "facts.revised" : "facts.restated";
        Message reason = Message.of(key, FigureSlots.matterOf(older), was.value(), now.value());

        return Link.inferred(claimOf(newer), claimOf(older), Relation.SUPERSEDES, confidence, reason);
    }

    public static Claim claimOf(Said<Figure> said) {
        Figure figure = said.what();
        Figure.Written written = figure.written();

        Figure.Former former = figure.former();
        return new Claim(
                said.memory().id(),
                written.clause(),
                FigureSlots.of(said),
                written.value(),
                figure.is(Trait.STANDING) && former == null ? written.span() : null,
                former == null ? null : former.value(),
                false,
                said.memory().time());
    }
}
