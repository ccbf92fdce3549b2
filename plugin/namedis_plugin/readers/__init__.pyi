from .documents import read_documents as read_documents
from .documents import read_pairs as read_pairs
from .fields import Fields as Fields
from .records import Record as Record
from .records import read_records as read_records
