interactions:
- request:
    body: ''
    headers: {}
    method: POST
    uri: https://gmail.invalid/token
  response:
    body:
      string: '{"expires_in": 3599, "token_type": "Bearer", "access_token": "scrubbed",
        "scope": "https://www.googleapis.com/auth/gmail.modify"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/profile?prettyPrint=false&alt=json
  response:
    body:
      string: '{"emailAddress": "robin@example.org", "historyId": "1021", "messagesTotal":
        3}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/profile?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-02a4ec75-b950-4926-ac37-6b494bb461b9
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"emailAddress\":
        \"robin@example.org\", \"historyId\": \"1021\", \"messagesTotal\": 3}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-02a4ec75-b950-4926-ac37-6b494bb461b9
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-89cc14b6-da3b-4c61-931c-4b3cbc390575
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-89cc14b6-da3b-4c61-931c-4b3cbc390575 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"},
        {\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-89cc14b6-da3b-4c61-931c-4b3cbc390575 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-89cc14b6-da3b-4c61-931c-4b3cbc390575
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&q=has%3Aattachment&alt=json

      GET /gmail/v1/users/me/messages/18f091b72279df28?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json

      GET /gmail/v1/users/me/messages/18f091b7226b7cec?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json

      GET /gmail/v1/users/me/messages/18f091b72267b6ee?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-94c4b376-1198-4ced-8b91-32d9a89d45ef
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\"],
        \"historyId\": \"1005\", \"internalDate\": \"1772452800000\", \"sizeEstimate\":
        619, \"payload\": {\"mimeType\": \"multipart/mixed\", \"headers\": [{\"name\":
        \"From\", \"value\": \"Ana <ana@example.com>\"}, {\"name\": \"To\", \"value\":
        \"robin@example.org\"}, {\"name\": \"Subject\", \"value\": \"Plan\"}, {\"name\":
        \"Message-Id\", \"value\": \"<plan@x.test>\"}, {\"name\": \"Date\", \"value\":
        \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\": \"Content-Type\", \"value\":
        \"multipart/mixed; boundary=\\\"===============0375815028502270632==\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-94c4b376-1198-4ced-8b91-32d9a89d45ef
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\",
        \"UNREAD\"], \"historyId\": \"1013\", \"internalDate\": \"1772539200000\",
        \"sizeEstimate\": 274, \"payload\": {\"mimeType\": \"text/plain\", \"headers\":
        [{\"name\": \"From\", \"value\": \"Bo <bo@example.net>\"}, {\"name\": \"To\",
        \"value\": \"robin@example.org\"}, {\"name\": \"Subject\", \"value\": \"Re:
        Plan\"}, {\"name\": \"Message-Id\", \"value\": \"<re@x.test>\"}, {\"name\":
        \"Date\", \"value\": \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\": \"In-Reply-To\",
        \"value\": \"<plan@x.test>\"}, {\"name\": \"Content-Type\", \"value\": \"text/plain;
        charset=\\\"utf-8\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-94c4b376-1198-4ced-8b91-32d9a89d45ef + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\",
        \"labelIds\": [\"INBOX\", \"UNREAD\"], \"historyId\": \"1021\", \"internalDate\":
        \"1772625600000\", \"sizeEstimate\": 241, \"payload\": {\"mimeType\": \"text/plain\",
        \"headers\": [{\"name\": \"From\", \"value\": \"Ana <ana@example.com>\"},
        {\"name\": \"To\", \"value\": \"robin@example.org\"}, {\"name\": \"Subject\",
        \"value\": \"Lunch\"}, {\"name\": \"Message-Id\", \"value\": \"<lunch@x.test>\"},
        {\"name\": \"Date\", \"value\": \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\":
        \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-94c4b376-1198-4ced-8b91-32d9a89d45ef
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"message": {"raw": ""}}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/drafts?prettyPrint=false&alt=json
  response:
    body:
      string: '{"id": "r130729641125358722", "message": {"id": "18f091b72280971c",
        "threadId": "18f091b72280971c", "labelIds": ["DRAFT"]}}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-93f27450-4eca-4152-92f8-8311c709c5a1
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1023\", \"messagesAdded\": [{\"message\": {\"id\": \"18f091b72280971c\",
        \"threadId\": \"18f091b72280971c\", \"labelIds\": [\"DRAFT\"]}}]}], \"historyId\":
        \"1023\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-93f27450-4eca-4152-92f8-8311c709c5a1 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b72280971c?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json
  response:
    body:
      string: '{"id": "18f091b72280971c", "threadId": "18f091b72280971c", "labelIds":
        ["DRAFT"], "historyId": "1023", "internalDate": "1799071232994", "sizeEstimate":
        332, "payload": {"mimeType": "text/plain", "headers": [{"name": "From", "value":
        "robin@example.org"}, {"name": "To", "value": "bo@example.net"}, {"name":
        "Subject", "value": "Spare"}, {"name": "Date", "value": "Mon, 04 Jan 2027
        14:00:32 +0000"}, {"name": "X-Mailkit-Id", "value": "3c753f48f0519b6e9ec7"},
        {"name": "Content-Type", "value": "text/plain; charset=utf-8"}, {"name": "Message-ID",
        "value": "<CA+c9e9c616612e7696a6cecc1b@mail.gmail.com>"}]}}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1023&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-b8f330d7-1acf-45ab-bef7-46a526ac4a91
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1023\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b8f330d7-1acf-45ab-bef7-46a526ac4a91 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b72280971c?prettyPrint=false&format=raw&alt=json
  response:
    body:
      string: '{"id": "18f091b72280971c", "threadId": "18f091b72280971c", "labelIds":
        ["DRAFT"], "historyId": "1023", "internalDate": "1799071232994", "sizeEstimate":
        332, "raw": "RnJvbTogcm9iaW5AZXhhbXBsZS5vcmcNClRvOiBib0BleGFtcGxlLm5ldA0KU3ViamVjdDogU3BhcmUNCkRhdGU6IE1vbiwgMDQgSmFuIDIwMjcgMTQ6MDA6MzIgKzAwMDANClgtTWFpbGtpdC1JZDogM2M3NTNmNDhmMDUxOWI2ZTllYzcNClgtTWFpbGtpdC1EcmFmdDogdj0xOyBuZWVkcz0NCk1JTUUtVmVyc2lvbjogMS4wDQpDb250ZW50LVR5cGU6IHRleHQvcGxhaW47IGNoYXJzZXQ9dXRmLTgNCkNvbnRlbnQtVHJhbnNmZXItRW5jb2Rpbmc6IDdiaXQNCk1lc3NhZ2UtSUQ6IDxDQStjOWU5YzYxNjYxMmU3Njk2YTZjZWNjMWJAbWFpbC5nbWFpbC5jb20-DQoNCk5ldmVyIG1pbmQuDQo"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1023&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-177f26bf-dd96-4a67-8a4d-32a0bb98aa1c
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1023\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-177f26bf-dd96-4a67-8a4d-32a0bb98aa1c + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1023&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-8f9f54f4-d69b-4b66-98ab-d2d017b99cc4
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1023\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-8f9f54f4-d69b-4b66-98ab-d2d017b99cc4 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1023&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-950f06c4-86df-4449-aac3-74c95baef060
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1023\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-950f06c4-86df-4449-aac3-74c95baef060 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"ids": ["18f091b72280971c"], "addLabelIds": ["TRASH"], "removeLabelIds":
      []}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/messages/batchModify?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1023&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-df3e9ef3-feed-4bb6-80f4-502d55dce2eb
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1030\", \"labelsAdded\": [{\"message\": {\"id\": \"18f091b72280971c\",
        \"threadId\": \"18f091b72280971c\", \"labelIds\": [\"DRAFT\", \"TRASH\"]},
        \"labelIds\": [\"TRASH\"]}]}], \"historyId\": \"1030\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-df3e9ef3-feed-4bb6-80f4-502d55dce2eb
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1030&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-0cfafbb5-18e1-4b93-a4bc-c2827cfa73e6
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1030\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0cfafbb5-18e1-4b93-a4bc-c2827cfa73e6 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1030&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-58a1febb-e088-4289-85c8-5d1e1efbca0f
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1030\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-58a1febb-e088-4289-85c8-5d1e1efbca0f + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b72279df28?prettyPrint=false&format=raw&alt=json
  response:
    body:
      string: '{"id": "18f091b72279df28", "threadId": "18f091b72279df28", "labelIds":
        ["INBOX", "UNREAD"], "historyId": "1021", "internalDate": "1772625600000",
        "sizeEstimate": 241, "raw": "RnJvbTogQW5hIDxhbmFAZXhhbXBsZS5jb20-DQpUbzogcm9iaW5AZXhhbXBsZS5vcmcNClN1YmplY3Q6IEx1bmNoDQpNZXNzYWdlLUlkOiA8bHVuY2hAeC50ZXN0Pg0KRGF0ZTogU3VuLCAwMSBNYXIgMjAyNiAxMjowMDowMCArMDAwMA0KQ29udGVudC1UeXBlOiB0ZXh0L3BsYWluOyBjaGFyc2V0PSJ1dGYtOCINCkNvbnRlbnQtVHJhbnNmZXItRW5jb2Rpbmc6IDdiaXQNCk1JTUUtVmVyc2lvbjogMS4wDQoNCkF0IG9uZT8NCg"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages?prettyPrint=false&maxResults=1&fields=messages%28id%2CthreadId%29%2CnextPageToken&q=rfc822msgid%3Alunch%40x.test&alt=json
  response:
    body:
      string: '{"messages": [{"id": "18f091b72279df28", "threadId": "18f091b72279df28"}],
        "resultSizeEstimate": 201}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '{"message": {"threadId": "18f091b72279df28", "raw": ""}}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/drafts?prettyPrint=false&alt=json
  response:
    body:
      string: '{"id": "r3327516082539740483", "message": {"id": "18f091b72280a85d",
        "threadId": "18f091b72279df28", "labelIds": ["DRAFT"]}}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1030&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-9606ad07-f378-49e6-abfe-8ce7f499822f
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1038\", \"messagesAdded\": [{\"message\": {\"id\": \"18f091b72280a85d\",
        \"threadId\": \"18f091b72279df28\", \"labelIds\": [\"DRAFT\"]}}]}], \"historyId\":
        \"1038\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-9606ad07-f378-49e6-abfe-8ce7f499822f + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b72280a85d?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json
  response:
    body:
      string: '{"id": "18f091b72280a85d", "threadId": "18f091b72279df28", "labelIds":
        ["DRAFT"], "historyId": "1038", "internalDate": "1799071233297", "sizeEstimate":
        484, "payload": {"mimeType": "text/plain", "headers": [{"name": "From", "value":
        "robin@example.org"}, {"name": "To", "value": "Ana <ana@example.com>"}, {"name":
        "Subject", "value": "Re: Lunch"}, {"name": "Date", "value": "Mon, 04 Jan 2027
        14:00:33 +0000"}, {"name": "X-Mailkit-Id", "value": "33b27909b3b54ac416be"},
        {"name": "In-Reply-To", "value": "<lunch@x.test>"}, {"name": "References",
        "value": "<lunch@x.test>"}, {"name": "Content-Type", "value": "text/plain;
        charset=utf-8"}, {"name": "Message-ID", "value": "<CA+c324c9859b810e766ec9d286@mail.gmail.com>"}]}}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1038&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-1f96ec43-de42-4ffa-ada9-1ba2f53b5d81
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1038\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-1f96ec43-de42-4ffa-ada9-1ba2f53b5d81 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b72280a85d?prettyPrint=false&format=raw&alt=json
  response:
    body:
      string: '{"id": "18f091b72280a85d", "threadId": "18f091b72279df28", "labelIds":
        ["DRAFT"], "historyId": "1038", "internalDate": "1799071233297", "sizeEstimate":
        484, "raw": "RnJvbTogcm9iaW5AZXhhbXBsZS5vcmcNClRvOiBBbmEgPGFuYUBleGFtcGxlLmNvbT4NClN1YmplY3Q6IFJlOiBMdW5jaA0KRGF0ZTogTW9uLCAwNCBKYW4gMjAyNyAxNDowMDozMyArMDAwMA0KWC1NYWlsa2l0LUlkOiAzM2IyNzkwOWIzYjU0YWM0MTZiZQ0KWC1NYWlsa2l0LURyYWZ0OiB2PTE7IG5lZWRzPXJlYWRfbWVzc2FnZQ0KSW4tUmVwbHktVG86IDxsdW5jaEB4LnRlc3Q-DQpSZWZlcmVuY2VzOiA8bHVuY2hAeC50ZXN0Pg0KTUlNRS1WZXJzaW9uOiAxLjANCkNvbnRlbnQtVHlwZTogdGV4dC9wbGFpbjsgY2hhcnNldD11dGYtOA0KQ29udGVudC1UcmFuc2Zlci1FbmNvZGluZzogN2JpdA0KTWVzc2FnZS1JRDogPENBK2MzMjRjOTg1OWI4MTBlNzY2ZWM5ZDI4NkBtYWlsLmdtYWlsLmNvbT4NCg0KWWVzLg0KDQpPbiBTdW4sIDAxIE1hciAyMDI2IDEyOjAwOjAwICswMDAwLCBBbmEgPGFuYUBleGFtcGxlLmNvbT4gd3JvdGU6DQo-IEF0IG9uZT8NCg"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1038&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e9a25243-f9e5-4bc4-ad41-75df8af63775
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1038\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e9a25243-f9e5-4bc4-ad41-75df8af63775 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1038&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-d8c00e89-2df4-41e2-86e7-46dc16904039
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1038\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-d8c00e89-2df4-41e2-86e7-46dc16904039 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1038&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-a0ac9894-c342-45c7-b032-375e48b925fd
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1038\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-a0ac9894-c342-45c7-b032-375e48b925fd + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1038&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-adc67188-a6af-4798-a7ca-0e2f0eb9fc67
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1038\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-adc67188-a6af-4798-a7ca-0e2f0eb9fc67 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages?prettyPrint=false&maxResults=1&fields=messages%28id%2CthreadId%29%2CnextPageToken&q=rfc822msgid%3Alunch%40x.test&alt=json
  response:
    body:
      string: '{"messages": [{"id": "18f091b72279df28", "threadId": "18f091b72279df28"}],
        "resultSizeEstimate": 201}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '{"message": {"threadId": "18f091b72279df28", "raw": ""}}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/drafts?prettyPrint=false&alt=json
  response:
    body:
      string: '{"id": "r102942566555893468", "message": {"id": "18f091b72283edcf",
        "threadId": "18f091b72279df28", "labelIds": ["DRAFT"]}}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1038&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-30372825-6f85-4c08-bc73-1253c87cc149
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1044\", \"messagesAdded\": [{\"message\": {\"id\": \"18f091b72283edcf\",
        \"threadId\": \"18f091b72279df28\", \"labelIds\": [\"DRAFT\"]}}]}], \"historyId\":
        \"1044\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-30372825-6f85-4c08-bc73-1253c87cc149 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b72283edcf?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json
  response:
    body:
      string: '{"id": "18f091b72283edcf", "threadId": "18f091b72279df28", "labelIds":
        ["DRAFT"], "historyId": "1044", "internalDate": "1799071233495", "sizeEstimate":
        413, "payload": {"mimeType": "text/plain", "headers": [{"name": "From", "value":
        "robin@example.org"}, {"name": "To", "value": "Ana <ana@example.com>"}, {"name":
        "Subject", "value": "Re: Lunch"}, {"name": "Date", "value": "Mon, 04 Jan 2027
        14:00:33 +0000"}, {"name": "X-Mailkit-Id", "value": "1d934c1e98a5b37b5b3a"},
        {"name": "In-Reply-To", "value": "<lunch@x.test>"}, {"name": "References",
        "value": "<lunch@x.test>"}, {"name": "Content-Type", "value": "text/plain;
        charset=utf-8"}, {"name": "Message-ID", "value": "<CA+9755d4c13a902931cd447e35@mail.gmail.com>"}]}}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1044&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-7d65c172-238a-4801-9beb-9b352ef18468
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1044\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-7d65c172-238a-4801-9beb-9b352ef18468 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b72283edcf?prettyPrint=false&format=raw&alt=json
  response:
    body:
      string: '{"id": "18f091b72283edcf", "threadId": "18f091b72279df28", "labelIds":
        ["DRAFT"], "historyId": "1044", "internalDate": "1799071233495", "sizeEstimate":
        413, "raw": "RnJvbTogcm9iaW5AZXhhbXBsZS5vcmcNClRvOiBBbmEgPGFuYUBleGFtcGxlLmNvbT4NClN1YmplY3Q6IFJlOiBMdW5jaA0KRGF0ZTogTW9uLCAwNCBKYW4gMjAyNyAxNDowMDozMyArMDAwMA0KWC1NYWlsa2l0LUlkOiAxZDkzNGMxZTk4YTViMzdiNWIzYQ0KWC1NYWlsa2l0LURyYWZ0OiB2PTE7IG5lZWRzPXJlYWRfbWVzc2FnZQ0KSW4tUmVwbHktVG86IDxsdW5jaEB4LnRlc3Q-DQpSZWZlcmVuY2VzOiA8bHVuY2hAeC50ZXN0Pg0KTUlNRS1WZXJzaW9uOiAxLjANCkNvbnRlbnQtVHlwZTogdGV4dC9wbGFpbjsgY2hhcnNldD11dGYtOA0KQ29udGVudC1UcmFuc2Zlci1FbmNvZGluZzogN2JpdA0KTWVzc2FnZS1JRDogPENBKzk3NTVkNGMxM2E5MDI5MzFjZDQ0N2UzNUBtYWlsLmdtYWlsLmNvbT4NCg0KWWVzLCBhdCBvbmUuDQo"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/drafts?prettyPrint=false&maxResults=500&alt=json
  response:
    body:
      string: '{"drafts": [{"id": "r3327516082539740483", "message": {"id": "18f091b72280a85d",
        "threadId": "18f091b72279df28", "labelIds": ["DRAFT"]}}, {"id": "r102942566555893468",
        "message": {"id": "18f091b72283edcf", "threadId": "18f091b72279df28", "labelIds":
        ["DRAFT"]}}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: https://gmail.invalid/gmail/v1/users/me/drafts/r3327516082539740483?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1044&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-c8d28b3a-a347-4bce-9df1-d397a9975b60
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1045\", \"messagesDeleted\": [{\"message\": {\"id\": \"18f091b72280a85d\",
        \"threadId\": \"18f091b72279df28\", \"labelIds\": [\"DRAFT\"]}}]}], \"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-c8d28b3a-a347-4bce-9df1-d397a9975b60 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-9dc6c8d6-f9c7-4ed9-ba98-3714b31f1a9b
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-9dc6c8d6-f9c7-4ed9-ba98-3714b31f1a9b + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-1a9156ac-5dcf-4345-af18-09be919d4327
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-1a9156ac-5dcf-4345-af18-09be919d4327 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-bb167ff4-7ecb-4d08-80c9-6b8ce1e4d3ee
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-bb167ff4-7ecb-4d08-80c9-6b8ce1e4d3ee + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-1d5ce9d5-acb1-419f-bcbf-a55a58e61952
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-1d5ce9d5-acb1-419f-bcbf-a55a58e61952 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-582b9b4c-8c97-429c-ab03-c53915957f0e
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-582b9b4c-8c97-429c-ab03-c53915957f0e + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-7fbc722e-82ce-4bb5-9f20-7fe4cb17d49f
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-7fbc722e-82ce-4bb5-9f20-7fe4cb17d49f + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=50&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-22539efe-527f-4aa2-932d-2dd08b7adefa
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72283edcf\", \"threadId\": \"18f091b72279df28\"}, {\"id\":
        \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\",
        \"threadId\": \"18f091b72267b6ee\"}, {\"id\": \"18f091b72267b6ee\", \"threadId\":
        \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-22539efe-527f-4aa2-932d-2dd08b7adefa
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-22539efe-527f-4aa2-932d-2dd08b7adefa + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages?prettyPrint=false&q=rfc822msgid%3Alunch%40x.test&includeSpamTrash=true&alt=json
  response:
    body:
      string: '{"messages": [{"id": "18f091b72279df28", "threadId": "18f091b72279df28"}],
        "resultSizeEstimate": 201}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/threads/18f091b72279df28?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json
  response:
    body:
      string: '{"id": "18f091b72279df28", "messages": [{"id": "18f091b72279df28",
        "threadId": "18f091b72279df28", "labelIds": ["INBOX", "UNREAD"], "historyId":
        "1021", "internalDate": "1772625600000", "sizeEstimate": 241, "payload": {"mimeType":
        "text/plain", "headers": [{"name": "From", "value": "Ana <ana@example.com>"},
        {"name": "To", "value": "robin@example.org"}, {"name": "Subject", "value":
        "Lunch"}, {"name": "Message-Id", "value": "<lunch@x.test>"}, {"name": "Date",
        "value": "Sun, 01 Mar 2026 12:00:00 +0000"}, {"name": "Content-Type", "value":
        "text/plain; charset=\"utf-8\""}]}}, {"id": "18f091b72283edcf", "threadId":
        "18f091b72279df28", "labelIds": ["DRAFT"], "historyId": "1044", "internalDate":
        "1799071233495", "sizeEstimate": 413, "payload": {"mimeType": "text/plain",
        "headers": [{"name": "From", "value": "robin@example.org"}, {"name": "To",
        "value": "Ana <ana@example.com>"}, {"name": "Subject", "value": "Re: Lunch"},
        {"name": "Date", "value": "Mon, 04 Jan 2027 14:00:33 +0000"}, {"name": "X-Mailkit-Id",
        "value": "1d934c1e98a5b37b5b3a"}, {"name": "In-Reply-To", "value": "<lunch@x.test>"},
        {"name": "References", "value": "<lunch@x.test>"}, {"name": "Content-Type",
        "value": "text/plain; charset=utf-8"}, {"name": "Message-ID", "value": "<CA+9755d4c13a902931cd447e35@mail.gmail.com>"}]}}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-127c585f-9cfb-4f9e-b268-1e0b7e3026f6
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-127c585f-9cfb-4f9e-b268-1e0b7e3026f6 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=50&fields=messages%28id%2CthreadId%29%2CnextPageToken&q=after%3A1772625599&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-eebc550b-1173-49e3-9852-c894dcbd137c
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72283edcf\", \"threadId\": \"18f091b72279df28\"}, {\"id\":
        \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-eebc550b-1173-49e3-9852-c894dcbd137c + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1045\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-eebc550b-1173-49e3-9852-c894dcbd137c
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/threads/18f091b72279df28?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json
  response:
    body:
      string: '{"id": "18f091b72279df28", "messages": [{"id": "18f091b72279df28",
        "threadId": "18f091b72279df28", "labelIds": ["INBOX", "UNREAD"], "historyId":
        "1021", "internalDate": "1772625600000", "sizeEstimate": 241, "payload": {"mimeType":
        "text/plain", "headers": [{"name": "From", "value": "Ana <ana@example.com>"},
        {"name": "To", "value": "robin@example.org"}, {"name": "Subject", "value":
        "Lunch"}, {"name": "Message-Id", "value": "<lunch@x.test>"}, {"name": "Date",
        "value": "Sun, 01 Mar 2026 12:00:00 +0000"}, {"name": "Content-Type", "value":
        "text/plain; charset=\"utf-8\""}]}}, {"id": "18f091b72283edcf", "threadId":
        "18f091b72279df28", "labelIds": ["DRAFT"], "historyId": "1044", "internalDate":
        "1799071233495", "sizeEstimate": 413, "payload": {"mimeType": "text/plain",
        "headers": [{"name": "From", "value": "robin@example.org"}, {"name": "To",
        "value": "Ana <ana@example.com>"}, {"name": "Subject", "value": "Re: Lunch"},
        {"name": "Date", "value": "Mon, 04 Jan 2027 14:00:33 +0000"}, {"name": "X-Mailkit-Id",
        "value": "1d934c1e98a5b37b5b3a"}, {"name": "In-Reply-To", "value": "<lunch@x.test>"},
        {"name": "References", "value": "<lunch@x.test>"}, {"name": "Content-Type",
        "value": "text/plain; charset=utf-8"}, {"name": "Message-ID", "value": "<CA+9755d4c13a902931cd447e35@mail.gmail.com>"}]}}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-2f19cc2f-8859-4e8c-9774-ba4bd7130b69
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-2f19cc2f-8859-4e8c-9774-ba4bd7130b69 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-7438478a-c63f-4cbc-8721-8090c3958d9e
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-7438478a-c63f-4cbc-8721-8090c3958d9e + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-1fdd1637-aa56-4397-8a75-77392f0f9c72
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-1fdd1637-aa56-4397-8a75-77392f0f9c72 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-dc011e90-e146-4b38-9f70-8d8a2d286159
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1045\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-dc011e90-e146-4b38-9f70-8d8a2d286159 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"threadId": "18f091b72279df28", "raw": ""}'
    headers: {}
    method: POST
    uri: https://gmail.invalid/gmail/v1/users/me/messages/send?prettyPrint=false&alt=json
  response:
    body:
      string: '{"id": "18f091b7229020a3", "threadId": "18f091b72279df28", "labelIds":
        ["SENT"]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/drafts?prettyPrint=false&maxResults=500&alt=json
  response:
    body:
      string: '{"drafts": [{"id": "r102942566555893468", "message": {"id": "18f091b72283edcf",
        "threadId": "18f091b72279df28", "labelIds": ["DRAFT"]}}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: https://gmail.invalid/gmail/v1/users/me/drafts/r102942566555893468?prettyPrint=false
  response:
    body:
      string: ''
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 204
      message: No Content
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1045&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-34eaf639-5917-4ee0-b215-7fe8dab7824d
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"history\":
        [{\"id\": \"1049\", \"messagesAdded\": [{\"message\": {\"id\": \"18f091b7229020a3\",
        \"threadId\": \"18f091b72279df28\", \"labelIds\": [\"SENT\"]}}]}, {\"id\":
        \"1056\", \"messagesDeleted\": [{\"message\": {\"id\": \"18f091b72283edcf\",
        \"threadId\": \"18f091b72279df28\", \"labelIds\": [\"DRAFT\"]}}]}], \"historyId\":
        \"1056\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-34eaf639-5917-4ee0-b215-7fe8dab7824d + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1056&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=SENT&includeSpamTrash=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-41efc5ce-6ec4-4028-a7ad-8d677f1ad5d5
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b7229020a3\", \"threadId\": \"18f091b72279df28\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-41efc5ce-6ec4-4028-a7ad-8d677f1ad5d5 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1056\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-41efc5ce-6ec4-4028-a7ad-8d677f1ad5d5
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=SENT&includeSpamTrash=false&q=has%3Aattachment&alt=json

      GET /gmail/v1/users/me/messages/18f091b7229020a3?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-ce95d8fa-ba2a-4cce-aea0-b814f8a0888e
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b7229020a3\", \"threadId\": \"18f091b72279df28\", \"labelIds\": [\"SENT\"],
        \"historyId\": \"1049\", \"internalDate\": \"1799071234018\", \"sizeEstimate\":
        370, \"payload\": {\"mimeType\": \"text/plain\", \"headers\": [{\"name\":
        \"From\", \"value\": \"robin@example.org\"}, {\"name\": \"To\", \"value\":
        \"Ana <ana@example.com>\"}, {\"name\": \"Subject\", \"value\": \"Re: Lunch\"},
        {\"name\": \"Date\", \"value\": \"Mon, 04 Jan 2027 14:00:33 +0000\"}, {\"name\":
        \"X-Mailkit-Id\", \"value\": \"5a8c92b5591c5da35617\"}, {\"name\": \"In-Reply-To\",
        \"value\": \"<lunch@x.test>\"}, {\"name\": \"References\", \"value\": \"<lunch@x.test>\"},
        {\"name\": \"Content-Type\", \"value\": \"text/plain; charset=utf-8\"}, {\"name\":
        \"Message-ID\", \"value\": \"<CA+25b413f8a9a021ea648a7dd@mail.gmail.com>\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-ce95d8fa-ba2a-4cce-aea0-b814f8a0888e
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"resultSizeEstimate\":
        0}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1056&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=DRAFT&includeSpamTrash=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-74bb7076-5b1b-4cdd-9bfa-fa49d594c186
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"resultSizeEstimate\":
        0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-74bb7076-5b1b-4cdd-9bfa-fa49d594c186
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1056\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-74bb7076-5b1b-4cdd-9bfa-fa49d594c186 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
version: 1
