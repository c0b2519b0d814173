package ghostlight.store.database;

import ghostlight.model.ServerAddress;

/** A server and its password, which is kept in memory only. An empty one means that none was given. */
public record Login(ServerAddress address, String password) {
    /** A driver's words, in case they quote the password. */
    public String withoutPassword(String words) {
        return password.isEmpty() ? words : words.replace(password, "••••");
    }

    @Override
    public String toString() {
        return address.toString();
    }
}
