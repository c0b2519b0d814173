package ghostlight.slots.notes;

import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.slots.Inference;
import ghostlight.slots.notes.doubts.Profile;
import ghostlight.slots.notes.doubts.Profiles;
import ghostlight.slots.notes.doubts.Sign;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.leads.Leads;
import ghostlight.slots.notes.odds.Odds;
import ghostlight.slots.notes.values.Circumstances;
import ghostlight.slots.notes.values.PlainValues;
import ghostlight.slots.odds.Weights;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the engine makes of a labelled store under given odds.
 *
 * @param others the judged lines that it does not call stale
 */
record Outcome(
        LabelledStore store,
        List<Leads.Weighed> leads,
        List<FitRates.Trial> trials,
        List<Memory> asserted,
        List<Profile> others) {
    private static final double ASKED_SHARE = 0.10;

    static Outcome of(LabelledStore store, Notebook notebook, Odds odds) {
        Leads leads = new Leads(notebook, odds);
        Inference plain = PlainValues.in(notebook);
        Set<String> flagged =
                MarkedStore.verdicts(store.memories(), leads.addTo(plain)).keySet();
        Predicate<Memory> isFlagged = memory -> flagged.contains(memory.place().toString());
        List<Link> byRule = Stream.of(leads.proven(), plain.links(), Circumstances.in(notebook))
                .flatMap(List::stream)
                .toList();
        return new Outcome(
                store,
                leads.best().stream()
                        .filter(one -> store.judges(one.lead().line().memory()))
                        .toList(),
                FitRates.trialsOf(byRule, store),
                store.memories().stream()
                        .filter(store::judges)
                        .filter(isFlagged)
                        .toList(),
                Profiles.of(notebook, leads).stream()
                        .filter(profile -> store.judges(profile.entry().memory())
                                && !isFlagged.test(profile.entry().memory()))
                        .toList());
    }

    long staleLinesAsserted() {
        return staleLinesAmong(asserted.stream());
    }

    long rightAlarms() {
        return asserted.stream().filter(store::isStale).count();
    }

    long falseAlarms() {
        return asserted.stream()
                .filter(memory -> !store.isStale(memory) && !store.isArguable(memory))
                .count();
    }

    long staleLinesAsked(Weights<Sign> doubts) {
        return staleLinesAmong(others.stream()
                .sorted(Comparator.comparingDouble((Profile profile) -> doubts.chanceOf(profile.signs()))
                        .reversed())
                .limit(Math.max(0, (long) ((others.size() + asserted.size()) * ASKED_SHARE) - asserted.size()))
                .map(profile -> profile.entry().memory()));
    }

    private long staleLinesAmong(Stream<Memory> memories) {
        return memories.flatMap(memory -> store.staleLinesOf(memory).stream())
                .distinct()
                .count();
    }
}
