"""From codes to a reply, free of Rasa: state -> situation -> next move -> words."""
