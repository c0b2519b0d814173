package ghostlight.slots.notes.doubts;

import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.slots.notes.evidence.Lead;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.leads.Leads;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Quantity;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Gathers the signs of each standing memory: from its form, its age, the judges' unsure leads and a few later lines. */
public final class Profiles {
    private static final int LATER_LINES = 6;
    private static final double OLD_DAYS = 90;
    /** Less than this share of its words in common, and a line is not on its subject. */
    private static final double RELATED_SHARE = 0.25;

    private final Notebook notebook;
    private final Map<String, Map<Sign, Double>> leadSigns = new HashMap<>();
    private final Map<String, Leads.Weighed> bestLeads = new HashMap<>();

    Profiles(Notebook notebook, Leads leads) {
        this.notebook = notebook;
        leads.best().forEach(this::addLead);
    }

    public static List<Profile> of(Notebook notebook, Leads leads) {
        Profiles profiles = new Profiles(notebook, leads);
        return notebook.standing().stream().map(profiles::profile).toList();
    }

    /** Even a faint lead counts for something, hence the root. */
    private void addLead(Leads.Weighed weighed) {
        Lead lead = weighed.lead();
        Sign sign = switch (lead.suspicion()) {
            case CLOSED -> Sign.CLOSED_LATER;
            case REMOVED -> Sign.REMOVED_LATER;
            case REVISED -> Sign.OTHER_QUANTITY_LATER;
            case LAPSED -> Sign.PASSED_DATE;
        };
        signsOf(lead.line().id()).merge(sign, Math.sqrt(weighed.chance()), Math::max);
        if (lead.evidence() != null) {
            bestLeads.merge(lead.line().id(), weighed, (one, other) -> other.chance() > one.chance() ? other : one);
        }
    }

    private Map<Sign, Double> signsOf(String memoryId) {
        return leadSigns.computeIfAbsent(memoryId, unused -> new EnumMap<>(Sign.class));
    }

    Profile profile(Entry entry) {
        Map<Sign, Double> signs = FormSigns.of(entry);
        signs.putAll(leadSigns.getOrDefault(entry.id(), Map.of()));
        notebook.parentOf(entry)
                .map(parent -> leadSigns.getOrDefault(parent.id(), Map.of()).get(Sign.PASSED_DATE))
                .ifPresent(strength -> signs.put(Sign.UNDER_PASSED_DATE, strength));
        Dated written = entry.time() != null ? entry.time() : entry.memory().time();
        double days =
                written == null ? OLD_DAYS / 3 : Math.max(0, ChronoUnit.DAYS.between(written.date(), notebook.today()));
        signs.put(Sign.AGE, Math.min(1, Math.log1p(days) / Math.log1p(OLD_DAYS)));
        Set<Entry> related = new LinkedHashSet<>();
        Optional.ofNullable(bestLeads.get(entry.id()))
                .map(weighed -> weighed.lead().evidence())
                .ifPresent(related::add);
        addLaterLines(entry, signs, related);
        related.removeIf(later -> !isWorthShowing(later, entry));
        return new Profile(entry, signs, List.copyOf(related));
    }

    private void addLaterLines(Entry entry, Map<Sign, Double> signs, Set<Entry> related) {
        Set<String> stems = entry.wording().isBareField()
                ? entry.parentStems()
                : entry.wording().stems();
        double total = Math.max(2, notebook.sentry().weight(stems));
        for (Sentry.Hit hit : notebook.sentry()
                .search(stems, later -> later.mayFollow(entry) && !isNeighbour(later, entry), LATER_LINES)) {
            double share = Math.min(1, hit.score() / total);
            Entry later = hit.entry();
            if (share >= RELATED_SHARE) {
                related.add(later);
            }
            if (later.time() != null) {
                signs.merge(Sign.DISCUSSED_LATER, share, Math::max);
            }
            if (later.wording().whole().hasAny(Cue.CHANGE, Cue.REMOVED)
                    && !entry.wording().whole().hasAny(Cue.CHANGE, Cue.REMOVED)) {
                signs.merge(Sign.CHANGE_LATER, share, Math::max);
            }
            if (givesOtherValue(later, entry)) {
                signs.merge(Sign.OTHER_VALUE_LATER, share, Math::max);
            }
        }
    }

    /** A bare heading tells nothing, nor does a line that was written with the memory, in its section. */
    private static boolean isWorthShowing(Entry later, Entry entry) {
        List<String> section = entry.memory().context().trail();
        boolean together = later.sharesFileWith(entry)
                && Objects.equals(later.time(), entry.time())
                && !section.isEmpty()
                && later.memory().context().trail().contains(section.get(section.size() - 1));
        return !together
                && (!later.is(Form.HEADING) || later.wording().whole().hasAny(Cue.DONE, Cue.CHANGE, Cue.REMOVED));
    }

    private static boolean isNeighbour(Entry later, Entry entry) {
        return later.isBeside(entry)
                || entry.id().equals(later.memory().context().parent());
    }

    private static boolean givesOtherValue(Entry later, Entry entry) {
        for (Quantity old : entry.wording().quantities()) {
            boolean telling = !old.units().isEmpty() || old.kind() == Quantity.Kind.VERSION;
            List<Quantity> fresh = telling ? later.wording().quantities() : List.of();
            if (fresh.stream()
                            .anyMatch(
                                    one -> one.couldReplace(old) && one.units().equals(old.units()))
                    && fresh.stream().noneMatch(one -> !one.former() && one.equalsInValue(old))) {
                return true;
            }
        }
        return false;
    }
}
