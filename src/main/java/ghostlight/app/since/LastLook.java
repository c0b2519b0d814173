package ghostlight.app.since;

import ghostlight.model.Loss;
import ghostlight.model.Memory;
import ghostlight.model.Pairing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A store as this process last saw it, which spares the next audit the memories that have not changed.
 *
 * @param sightings one for each of the memories, in order, and then those of what is missing
 */
record LastLook(List<Memory> memories, List<Sighting> sightings) {
    /** For sightings that come from the workspace, whose memories are not at hand. */
    static LastLook at(List<Sighting> sightings) {
        return new LastLook(List.of(), sightings);
    }

    /** @param unread whether a file could not be read whole, so that nothing can be called missing from it */
    LastLook next(List<Memory> live, Approved approved, Predicate<String> unread, Instant now) {
        Pairing pairing = new Pairing(memories, live);
        List<Sighting> settled = new ArrayList<>(live.size());
        for (int at = 0; at < live.size(); at++) {
            int was = pairing.earlierPosition(at);
            if (was != Pairing.NEW) {
                settled.add(sightings.get(was).onLine(live.get(at).place().line()));
            }
        }
        List<Sighting> open = Stream.concat(
                        pairing.outgoing().mapToObj(sightings::get),
                        sightings.subList(memories.size(), sightings.size()).stream())
                .toList();
        Iterator<Sighting> reconciled = Reconciler.reconcile(
                        open, pairing.incoming().mapToObj(live::get).toList(), settled, approved, unread, now)
                .iterator();
        Iterator<Sighting> unchanged = settled.iterator();
        List<Sighting> all = new ArrayList<>(live.size() + open.size());
        for (int at = 0; at < live.size(); at++) {
            all.add((pairing.earlierPosition(at) == Pairing.NEW ? reconciled : unchanged).next());
        }
        reconciled.forEachRemaining(all::add);
        return new LastLook(live, all);
    }

    List<Loss> losses() {
        return sightings.subList(memories.size(), sightings.size()).stream()
                .flatMap(sighting -> sighting.loss().stream())
                .toList();
    }
}
