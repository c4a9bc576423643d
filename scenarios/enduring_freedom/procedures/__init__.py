"""Reading the procedures that an owner enters, and the stand-ins for them."""
