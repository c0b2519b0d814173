package ghostlight.store.database;

import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Progress;
import ghostlight.model.ServerAddress;
import ghostlight.store.PagedStore;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A store whose memories are in the rows of one SQL table. */
public abstract class SqlStore implements DatabaseStore, PagedStore {
    private static final int MOST_NAMED = 20;
    private static final int REPORT_EVERY = 5_000;

    /**
     * How to list the rows, in SQL.
     *
     * @param scope PostgreSQL's expression for a row's scope
     * @param order what sorts the rows of a scope on PostgreSQL, oldest first
     */
    public record Listing(String table, String columns, String scope, String order) {}

    protected final SqlDatabase database;
    private final Listing listing;

    protected SqlStore(SqlDatabase database, Listing listing) {
        this.database = database;
        this.listing = listing;
    }

    /** The memories in the row that a listing has reached; none if it is damaged. */
    protected abstract List<Memory> memoriesIn(ResultSet row, Place place) throws SQLException;

    /** Adds what the host's own history knows. {@code whole} is false if other scopes exist. */
    protected Contents completed(Contents rows, boolean whole) {
        return rows;
    }

    @Override
    public boolean isWhole() {
        return chosenScope().isEmpty();
    }

    @Override
    public Contents read(Progress progress) {
        List<Contents> all = new ArrayList<>();
        list(Integer.MAX_VALUE, all::add, progress);
        return completed(all.get(0), isWhole());
    }

    /** A long read of a SQLite file would keep the host from writing to it. */
    @Override
    public boolean exceeds(int count) {
        if (database.server() == null || !isWhole()) {
            return false;
        }
        try (SqlRows rows = database.begin(Map.of(), false)) {
            return !rows.rows("SELECT 1 FROM " + listing.table + " LIMIT 1 OFFSET " + count)
                    .isEmpty();
        }
    }

    @Override
    public void readPages(int size, Consumer<Contents> taker) {
        list(size, page -> taker.accept(completed(page, false)), Progress.NONE);
    }

    private void list(int size, Consumer<Contents> taker, Progress progress) {
        Pages pages = new Pages(size, taker, progress);
        String sql = "SELECT " + listing.columns + " FROM " + listing.table
                + (isWhole() ? "" : " WHERE " + listing.scope + " = ?")
                + " ORDER BY "
                + (database.server() == null ? "rowid" : "(" + listing.scope + ") COLLATE \"C\", " + listing.order);
        try (SqlRows rows = database.begin(Map.of(), false)) {
            rows.each(sql, pages::read, pages::add, isWhole() ? new String[0] : new String[] {chosenScope()});
        }
        if (pages.count == 0 && !isWhole()) {
            throw new GhostlightException(Message.of("database.noSuchScope", info().address(), chosenScope()));
        }
        pages.handOver();
    }

    private String chosenScope() {
        ServerAddress server = database.server();
        return server == null ? "" : server.option(ServerAddress.SCOPE);
    }

    /** Gathers rows, and ends a page only between two scopes. */
    private final class Pages {
        private final String tableName = listing.table.replace("\"", "").replaceFirst("^public\\.", "");
        private final int size;
        private final Consumer<Contents> taker;
        private final Progress progress;
        private List<Memory> memories = new ArrayList<>();
        private List<Message> warnings = new ArrayList<>();
        private int count;
        private int damaged;

        Pages(int size, Consumer<Contents> taker, Progress progress) {
            this.size = size;
            this.taker = taker;
            this.progress = progress;
        }

        List<Memory> read(ResultSet row) throws SQLException {
            if (count++ % REPORT_EVERY == 0) {
                progress.report(Message.of("database.reading", count - 1), -1);
            }
            List<Memory> found = memoriesIn(row, new Place(tableName, count, count));
            if (found.isEmpty() && ++damaged <= MOST_NAMED) {
                warnings.add(Message.of("database.noText", tableName, String.valueOf(row.getString(1))));
            }
            return found;
        }

        void add(List<Memory> found) {
            if (!found.isEmpty()
                    && memories.size() >= size
                    && !memories.get(memories.size() - 1)
                            .scope()
                            .equals(found.get(0).scope())) {
                taker.accept(take());
            }
            memories.addAll(found);
        }

        void handOver() {
            if (damaged > MOST_NAMED) {
                warnings.add(Message.of("store.moreProblems", tableName, damaged - MOST_NAMED));
            }
            taker.accept(take());
        }

        private Contents take() {
            Contents page = new Contents(memories, warnings);
            memories = new ArrayList<>();
            warnings = new ArrayList<>();
            return page;
        }
    }
}
