package ghostlight.app.since;

import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.Loss;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.SinceLastTime;
import ghostlight.model.Transaction;
import ghostlight.workspace.Documents;
import ghostlight.workspace.JsonDocuments;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the audits of one store have seen, and where a person's last review left off. */
public final class Sightings {
    private static final String NAME = "latest";

    record Review(String at, Set<String> findings) {}

    private final Documents documents;
    private final SightingPages pages;
    private final JsonDocuments<Review> reviews;

    public Sightings(Documents documents) {
        this.documents = documents;
        pages = new SightingPages(documents);
        reviews = new JsonDocuments<>(documents, "review-mark-v1", Review.class);
    }

    /** The state after one audit's look at the store. */
    public static final class Update {
        /** For a look at part of a store, which says nothing about what is gone. */
        public static final Update NONE = new Update(LastLook.at(List.of()), null);

        private final LastLook look;
        private final @Nullable Review review;

        private Update(LastLook look, @Nullable Review review) {
            this.look = look;
            this.review = review;
        }

        public List<Loss> losses() {
            return look.losses();
        }

        public SinceLastTime sinceLastTime(List<Finding> findings) {
            if (review == null) {
                return SinceLastTime.FIRST_TIME;
            }
            Instant reviewedAt = Instant.parse(review.at());
            Set<String> known = review.findings();
            Set<String> added = new LinkedHashSet<>();
            Map<String, String> changed = new LinkedHashMap<>();
            for (Sighting sighting : look.sightings()) {
                if (sighting.missedAt() == null && sighting.added()) {
                    added.add(sighting.memory().id());
                } else if (sighting.missedAt() == null && sighting.before() != null) {
                    changed.put(sighting.memory().id(), sighting.before());
                }
            }
            return new SinceLastTime(
                    reviewedAt,
                    added,
                    changed,
                    losses().stream()
                            .filter(loss -> loss.noticed().isAfter(reviewedAt))
                            .map(Loss::memory)
                            .toList(),
                    findings.stream()
                            .map(Finding::id)
                            .filter(id -> !known.contains(id))
                            .collect(Collectors.toSet()));
        }
    }

    /** Compares the store with what was last seen of it. {@code warnings} are those of this read. */
    public Update compare(List<Memory> memories, List<Transaction> history, List<Message> warnings) {
        String complaints = warnings.toString();
        Update last =
                documents.together(() -> new Update(pages.load(), reviews.all().get(NAME)));
        return new Update(
                last.look.next(memories, Approved.in(history), complaints::contains, Instant.now()), last.review);
    }

    /** The next comparison starts from this one. */
    public synchronized void keep(Update update) {
        if (!update.equals(Update.NONE)) {
            pages.save(update.look);
        }
    }

    /** From here on, only what comes after this audit is new. */
    public synchronized void markReviewed(Audit audit) {
        LastLook last = pages.load();
        pages.save(new LastLook(
                last.memories(),
                last.sightings().stream()
                        .map(sighting -> audit.analysis()
                                        .findMemory(sighting.memory().id())
                                        .isPresent()
                                ? sighting.reviewed()
                                : sighting)
                        .toList()));
        reviews.put(Map.of(
                NAME,
                new Review(
                        Instant.now().toString(),
                        audit.findings().stream().map(Finding::id).collect(Collectors.toSet()))));
    }

    public synchronized void forget(String memoryId) {
        pages.save(LastLook.at(pages.load().sightings().stream()
                .filter(sighting -> !sighting.memory().id().equals(memoryId))
                .toList()));
    }
}
