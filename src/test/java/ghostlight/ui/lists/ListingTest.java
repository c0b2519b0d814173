package ghostlight.ui.lists;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.drawing.Stories;
import ghostlight.ui.shared.FakeShell;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListingTest {
    private enum Length implements Filter<String> {
        ANY,
        SHORT;

        @Override
        public String label() {
            return name();
        }

        @Override
        public boolean test(String word) {
            return this == ANY || word.length() < 5;
        }
    }

    private final Listing<String> listing = new Listing<>(
            new FakeShell(Stories.audit(List.of())).shell(),
            List.of(Length.values()),
            word -> word.substring(0, 2),
            word -> word);

    @Test
    void searchFilterAndOrderCombine() {
        listing.load(() -> List.of("pear", "apple", "date", "fig"));
        listing.search.set("a");
        listing.filter.set(Length.SHORT);
        listing.order.set(Comparator.naturalOrder());
        assertThat(listing.rows.get()).containsExactly("date", "pear");
        assertThat(listing.total.get()).isEqualTo(4);
    }

    @Test
    void theSelectionFollowsItsKeyThroughANewLoad() {
        listing.load(() -> List.of("pear", "apple"));
        listing.selected.set("apple");
        listing.load(() -> List.of("fig", "pear", "apricot"));
        assertThat(listing.selected.get()).isEqualTo("apricot");
    }

    @Test
    void aRevealWaitsForTheItemsAndDropsWhatHidesItsTarget() {
        listing.search.set("pe");
        listing.filter.set(Length.SHORT);
        listing.reveal("apple"::equals);
        listing.load(() -> List.of("pear", "apple"));
        assertThat(listing.selected.get()).isEqualTo("apple");
        assertThat(listing.rows.get()).hasSize(2);
    }
}
