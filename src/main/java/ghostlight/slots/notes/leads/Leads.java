package ghostlight.slots.notes.leads;

import ghostlight.model.Link;
import ghostlight.model.Span;
import ghostlight.slots.Inference;
import ghostlight.slots.notes.closures.Closures;
import ghostlight.slots.notes.closures.Labels;
import ghostlight.slots.notes.dates.Lapses;
import ghostlight.slots.notes.dates.Stamps;
import ghostlight.slots.notes.endings.Endings;
import ghostlight.slots.notes.evidence.Lead;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Odds;
import ghostlight.slots.notes.odds.Suspicion;
import ghostlight.slots.notes.revisions.Editions;
import ghostlight.slots.notes.revisions.Revisions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The best lead on each stretch of a standing line, however unsure. The sure ones are asserted, and the rest sharpen the doubts. */
public final class Leads {
    /** A lead that fails this test often still has a stale line, with the wrong evidence, and so makes a good question. */
    private static final double SURE_ENOUGH = 0.6;

    private static final double FAINTEST = 0.01;
    private static final double COMPARABLE = 0.15;

    /** A lead, and the chance that it is right. */
    public record Weighed(Lead lead, double chance) {
        public boolean isSure() {
            return chance >= SURE_ENOUGH;
        }
    }

    private record Spot(Suspicion suspicion, @Nullable Entry entry, Span span) {}

    private final List<Link> proven = new ArrayList<>();
    private final List<Weighed> best;

    public Leads(Notebook notebook, Odds odds) {
        proven.addAll(new Stamps(notebook).links());
        proven.addAll(new Labels(notebook).links());
        proven.addAll(new Editions(notebook).links());
        List<Weighed> likely = new ArrayList<>();
        search(notebook, lead -> {
            double chance = Math.min(Odds.SUREST, odds.chanceOf(lead.suspicion(), lead.clues()));
            if (chance >= FAINTEST) {
                likely.add(new Weighed(lead, chance));
            }
        });
        Map<Spot, Weighed> byWords = new LinkedHashMap<>();
        for (Weighed one : withoutRunnersUp(likely)) {
            byWords.merge(
                    new Spot(
                            one.lead().suspicion(),
                            one.lead().line(),
                            one.lead().words()),
                    one,
                    Leads::better);
        }
        best = byWords.values().stream()
                .filter(one -> !one.lead().line().isRetired())
                .toList();
    }

    /** Every lead, before any is weighed. */
    public static void search(Notebook notebook, Consumer<Lead> found) {
        new Closures(notebook).search(found);
        new Endings(notebook).search(found);
        new Revisions(notebook).search(found);
        new Lapses(notebook).search(found);
    }

    /** A new value replaces one old value, in however many lines. If that one is mended already, the news is spent. */
    private static List<Weighed> withoutRunnersUp(List<Weighed> leads) {
        Map<Spot, Weighed> winners = new HashMap<>();
        leads.forEach(one ->
                winners.merge(newsOf(one.lead()), one, (known, next) -> next.chance() > known.chance() ? next : known));
        return leads.stream()
                .filter(one -> one.lead().suspicion() != Suspicion.REVISED
                        || oldValue(one).equals(oldValue(winners.getOrDefault(newsOf(one.lead()), one))))
                .toList();
    }

    private static Spot newsOf(Lead lead) {
        return new Spot(lead.suspicion(), lead.evidence(), lead.news());
    }

    private static String oldValue(Weighed one) {
        return one.lead().words().of(one.lead().line().wording().folded());
    }

    /** Of two pieces of news that are about as sure, the later one holds. */
    private static Weighed better(Weighed known, Weighed next) {
        Entry first = known.lead().evidence();
        Entry second = next.lead().evidence();
        boolean byDate = known.isSure() && next.isSure() && Math.abs(known.chance() - next.chance()) < COMPARABLE;
        if (byDate && first != null && second != null && (first.follows(second) || second.follows(first))) {
            return second.follows(first) ? next : known;
        }
        return next.chance() > known.chance() ? next : known;
    }

    /** Those that a rule makes outright. */
    public List<Link> proven() {
        return proven;
    }

    public List<Weighed> best() {
        return best;
    }

    /** Adds the proven links and the sure leads to what the plain forms gave. */
    public Inference addTo(Inference plain) {
        return Verdicts.merge(
                plain,
                proven,
                best.stream()
                        .filter(Weighed::isSure)
                        .map(one -> one.lead().verdict().apply(one.chance()))
                        .toList());
    }
}
