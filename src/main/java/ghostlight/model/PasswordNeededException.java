package ghostlight.model;

/** A database server refused the login, so a person must give the name and password. */
public final class PasswordNeededException extends GhostlightException {
    private static final long serialVersionUID = 1L;

    private final transient ServerAddress address;

    public PasswordNeededException(ServerAddress address) {
        super(Message.of("database.loginRefused", address.toString()));
        this.address = address;
    }

    public ServerAddress address() {
        return address;
    }
}
