package ghostlight.slots.notes.doubts;

import ghostlight.model.Dated;
import ghostlight.model.Doubt;
import ghostlight.model.Message;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.leads.Leads;
import ghostlight.slots.odds.Weights;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Puts a chance, a reason and a few related lines to each standing memory. */
public final class Doubts {
    private static final Weights<Sign> WEIGHTS = Weights.read(Sign.class, "weights.txt");
    /** Nobody would be asked about these, whatever their answers so far. */
    private static final double NEGLIGIBLE = 0.004;

    private static final int MOST_RELATED = 4;
    private static final Comparator<Entry> OLDEST_FIRST = Comparator.comparing(
                    Entry::time, Comparator.nullsFirst(Comparator.comparing(Dated::instant)))
            .thenComparingInt(Entry::position);

    private Doubts() {}

    public static List<Doubt> in(Notebook notebook, Leads leads) {
        Profiles profiles = new Profiles(notebook, leads);
        List<Doubt> doubts = new ArrayList<>();
        notebook.flatMap(notebook.standing(), entry -> about(profiles.profile(entry)), doubts::add);
        return doubts;
    }

    private static List<Doubt> about(Profile profile) {
        double chance = WEIGHTS.chanceOf(profile.signs());
        if (chance < NEGLIGIBLE) {
            return List.of();
        }
        List<String> cues = profile.signs().keySet().stream()
                .filter(sign -> profile.shows(sign) && sign != Sign.LENGTH && sign != Sign.AGE)
                .map(Sign::cue)
                .toList();
        List<String> related = profile.related().stream()
                .limit(MOST_RELATED)
                .sorted(OLDEST_FIRST)
                .map(Entry::id)
                .toList();
        return List.of(new Doubt(profile.entry().id(), chance, cues, reason(profile), related));
    }

    private static Message reason(Profile profile) {
        if (showsAny(profile, Sign.PASSED_DATE, Sign.RELATIVE_DATE, Sign.UNDER_PASSED_DATE)) {
            return Message.of("notes.doubt.time");
        }
        if (showsAny(profile, Sign.CLOSED_LATER, Sign.REMOVED_LATER, Sign.OTHER_QUANTITY_LATER)
                && !profile.related().isEmpty()) {
            return Message.of("notes.doubt.later", profile.related().get(0).place());
        }
        if (showsAny(profile, Sign.OPEN, Sign.NEXT, Sign.LACK, Sign.UNDER_OPEN)) {
            return Message.of("notes.doubt.open");
        }
        if (profile.shows(Sign.STATUS)) {
            return Message.of("notes.doubt.status");
        }
        boolean value =
                showsAny(profile, Sign.SETTING, Sign.COUNTER, Sign.PRODUCT, Sign.VERSION, Sign.AMOUNT, Sign.SCHEDULE);
        return value ? Message.of("notes.doubt.value") : Message.of("notes.doubt.other");
    }

    private static boolean showsAny(Profile profile, Sign... signs) {
        return Stream.of(signs).anyMatch(profile::shows);
    }
}
